#include "study/reading.h"

#include "study/error.h"
#include "study/transit.h"

#include <QSet>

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
        std::erase_if(findings, [&](const Finding& accepted) {
            return accepted.id == earlier->findingId && accepted.reader == finding.reader;
        });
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

std::vector<Finding> Reading::reportedFindings() const {
    QSet<QString> setAside;
    for (const Settlement& settlement : settlements) {
        const QStringList ids = settlement.id.split(u' ');
        if (std::ranges::all_of(ids, [this](const QString& id) { return finding(id) != nullptr; })) {
            const QStringList kept = settlement.kept.split(u' ');
            setAside += QSet(ids.begin(), ids.end()) - QSet(kept.begin(), kept.end());
        }
    }
    std::vector<Finding> reported = findings;
    std::erase_if(reported, [&](const Finding& one) { return setAside.contains(one.id); });
    return reported;
}

std::optional<int> Reading::frameOf(LandmarkKind kind) const {
    const auto found = std::ranges::find(landmarks, kind, &Landmark::kind);
    return found == landmarks.end() ? std::nullopt : std::optional(found->frame);
}

void Reading::setLandmark(const Landmark& landmark) {
    for (const Landmark& other : landmarks) {
        requireInOrder(landmark, other);
    }
    removeLandmark(landmark.kind);
    landmarks.insert(std::ranges::upper_bound(landmarks, landmark.kind, {}, &Landmark::kind), landmark);
    if (landmark.kind == LandmarkKind::Caecal) {
        setAnswer(caecumQuestion, {});
    }
}

void Reading::removeLandmark(LandmarkKind kind) {
    std::erase_if(landmarks, [kind](const Landmark& landmark) { return landmark.kind == kind; });
}

QString Reading::answer(const QString& question) const {
    const Answer* found = withId(answers, question);
    return found != nullptr ? found->value : QString();
}

void Reading::setAnswer(const QString& question, const QString& value) {
    if (question == caecumQuestion && !value.isEmpty() && frameOf(LandmarkKind::Caecal)) {
        throw Error(QCoreApplication::translate("Reading", "The caecum was reached: its first image is marked."));
    }
    std::erase_if(answers, [&](const Answer& one) { return one.id == question; });
    if (!value.isEmpty()) {
        answers.push_back({question, value});
    }
}

void Reading::tag(const FrameSet& frames, const QString& label, const QString& reader) {
    const auto isOwn = [&](const Tag& one) { return one.reader == reader && one.label == label; };
    if (!label.isEmpty() && std::ranges::none_of(tags, isOwn)) {
        tags.push_back({.id = newId(), .label = label, .reader = reader});
    }
    for (Tag& one : tags) {
        if (one.reader == reader) {
            one.frames = isOwn(one) ? one.frames.united(frames) : one.frames.without(frames);
        }
    }
    std::erase_if(tags, [](const Tag& one) { return one.frames.isEmpty(); });
}

ClusterNote Reading::clusterNote(const QString& id) const {
    const ClusterNote* found = withId(clusterNotes, id);
    return found != nullptr ? *found : ClusterNote{.id = id};
}

void Reading::setClusterNote(const ClusterNote& note) {
    std::erase_if(clusterNotes, [&](const ClusterNote& one) { return one.id == note.id; });
    if (note != ClusterNote{.id = note.id}) {
        clusterNotes.push_back(note);
    }
}

Reading Reading::blindTo(const QString& reader) const {
    Reading own{.details = details, .findings = findings, .landmarks = landmarks};
    own.details.conclusion.clear();
    std::erase_if(own.findings, [&](const Finding& one) {
        return one.reader != reader || one.origin == FindingOrigin::AcceptedSuggestion;
    });
    std::erase_if(own.landmarks, [&](const Landmark& one) { return one.reader != reader; });
    return own;
}

std::vector<PolypImage> Reading::imagesOf(const QString& polypId) const {
    std::vector<PolypImage> own;
    std::ranges::copy_if(images, std::back_inserter(own),
                         [&](const PolypImage& one) { return one.polypId == polypId; });
    return own;
}

bool Reading::teachesAModel(const Polyp& polyp) const {
    return !sharesJar(polyp) &&
           QStringList{"hyperplastic", "serrated", "adenoma"}.contains(polyp[PolypField::Histology]);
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
