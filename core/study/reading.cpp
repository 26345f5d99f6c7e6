#include "study/reading.h"

namespace enteron {

namespace {

template <typename Items>
auto* withId(Items& items, const QString& id) {
    const auto found = std::ranges::find(items, id, &Items::value_type::id);
    return found == items.end() ? nullptr : &*found;
}

} // namespace

const Finding* Reading::finding(const QString& id) const {
    return withId(findings, id);
}

Finding* Reading::finding(const QString& id) {
    return withId(findings, id);
}

const Polyp* Reading::polyp(const QString& id) const {
    return withId(polyps, id);
}

Polyp* Reading::polyp(const QString& id) {
    return withId(polyps, id);
}

const PolypImage* Reading::image(const QString& id) const {
    return withId(images, id);
}

PolypImage* Reading::image(const QString& id) {
    return withId(images, id);
}

void Reading::decide(const Decision& decision, const Finding& finding) {
    const auto earlier = std::ranges::find_if(decisions, [&](const Decision& other) {
        return other.modelHash == decision.modelHash && other.frames == decision.frames;
    });
    if (earlier != decisions.end()) {
        if (earlier->verdict == decision.verdict) {
            return;
        }
        std::erase_if(findings, [&](const Finding& accepted) { return accepted.id == earlier->findingId; });
        decisions.erase(earlier);
    }
    decisions.push_back(decision);
    if (decision.verdict == Verdict::Accepted) {
        findings.push_back(finding);
    }
}

void Reading::removeFinding(const QString& id) {
    std::erase_if(decisions, [&](const Decision& decision) { return decision.findingId == id; });
    std::erase_if(findings, [&](const Finding& candidate) { return candidate.id == id; });
}

std::vector<PolypImage> Reading::imagesOf(const QString& polypId) const {
    std::vector<PolypImage> own;
    std::ranges::copy_if(images, std::back_inserter(own),
                         [&](const PolypImage& one) { return one.polypId == polypId; });
    return own;
}

bool Reading::sharesJar(const Polyp& polyp) const {
    const QString& jar = polyp[PolypField::Jar];
    return !jar.isEmpty() && std::ranges::any_of(polyps, [&](const Polyp& other) {
        return other.id != polyp.id && other[PolypField::Jar].compare(jar, Qt::CaseInsensitive) == 0;
    });
}

void Reading::group(const QStringList& imageIds, const QString& polypId) {
    for (PolypImage& one : images) {
        if (imageIds.contains(one.id)) {
            one.polypId = polypId;
        }
    }
    std::erase_if(polyps, [&](const Polyp& one) {
        return imagesOf(one.id).empty() && one.values == Polyp().values && !one.callFrozen;
    });
    if (!polypId.isEmpty() && polyp(polypId) == nullptr && !imagesOf(polypId).empty()) {
        polyps.push_back({.id = polypId,
                          .number = polyps.empty() ? 1 : polyps.back().number + 1,
                          .createdAt = QDateTime::currentDateTimeUtc()});
    }
}

void Reading::removePolyp(const QString& id) {
    for (PolypImage& one : images) {
        if (one.polypId == id) {
            one.polypId.clear();
        }
    }
    std::erase_if(polyps, [&](const Polyp& one) { return one.id == id; });
}

} // namespace enteron
