#include "study/comparison.h"

#include "study/terms.h"

#include <set>

namespace enteron {
namespace {

/// Two readers mark one lesion on different pictures of its passage.
constexpr int picturesApart = 5;

bool isOfClass(const std::optional<Finding>& finding, const QString& generalClass) {
    return finding && (generalClass.isEmpty() || generalTerm(finding->term) == generalClass);
}

} // namespace

const Finding& ComparedLesion::either() const {
    return first ? *first : second.value(); // NOLINT(bugprone-unchecked-optional-access): one of them is there.
}

QString ComparedLesion::settlementId() const {
    return first && second ? std::min(first->id, second->id) + u' ' + std::max(first->id, second->id) : either().id;
}

Agreement ComparedLesion::agreement() const {
    if (!first || !second) {
        return Agreement::OneReaderOnly;
    }
    return generalTerm(first->term) == generalTerm(second->term) ? Agreement::Agreed : Agreement::LabelsDiffer;
}

std::vector<ComparedLesion> compareReaders(const Reading& reading, const QString& first, const QString& second) {
    const int reach = picturesApart * reading.details.clock.framesPerPicture().value_or(1);
    const std::vector<Finding>& all = reading.findings;
    std::vector<std::tuple<bool, int, std::size_t, std::size_t>> candidates;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const FrameRange near{all[i].frames.first - reach, all[i].frames.last + reach};
        for (std::size_t j = 0; j < all.size() && all[i].reader == first; ++j) {
            if (near.overlaps(all[j].frames) && all[j].reader == second) {
                candidates.emplace_back(generalTerm(all[i].term) != generalTerm(all[j].term),
                                        std::abs(all[i].keyFrame - all[j].keyFrame), i, j);
            }
        }
    }
    std::ranges::sort(candidates);

    std::vector<ComparedLesion> lesions;
    std::set<std::size_t> paired;
    for (const auto& [differs, distance, i, j] : candidates) {
        if (!paired.contains(i) && !paired.contains(j)) {
            paired.insert({i, j});
            lesions.push_back({all[i], all[j]});
        }
    }
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (!paired.contains(i) && all[i].reader == first) {
            lesions.push_back({.first = all[i]});
        } else if (!paired.contains(i) && all[i].reader == second) {
            lesions.push_back({.second = all[i]});
        }
    }
    for (ComparedLesion& lesion : lesions) {
        const auto found = std::ranges::find(reading.settlements, lesion.settlementId(), &Settlement::id);
        lesion.settlement = found == reading.settlements.end() ? std::nullopt : std::optional(*found);
    }
    std::ranges::stable_sort(lesions, {}, [](const ComparedLesion& lesion) { return lesion.either().frames; });
    return lesions;
}

void settle(Reading& reading, const ComparedLesion& lesion, const std::optional<QString>& kept) {
    const QStringList ids = lesion.settlementId().split(u' ');
    std::erase_if(reading.settlements, [&](const Settlement& earlier) {
        return std::ranges::any_of(ids, [&](const QString& id) { return earlier.id.split(u' ').contains(id); });
    });
    if (kept) {
        reading.settlements.push_back({lesion.settlementId(), *kept});
    }
}

void AgreementTable::add(bool first, bool second) {
    if (first) {
        ++(second ? both : firstOnly);
    } else {
        ++(second ? secondOnly : neither);
    }
}

std::optional<double> AgreementTable::kappa() const {
    const double byChance =
        1.0 * (both + firstOnly) * (firstOnly + neither) + 1.0 * (both + secondOnly) * (secondOnly + neither);
    return byChance > 0 ? std::optional(2 * (1.0 * both * neither - 1.0 * firstOnly * secondOnly) / byChance)
                        : std::nullopt;
}

AgreementTable agreementWithin(std::span<const ComparedLesion> lesions, const QString& generalClass, int frameCount,
                               int framesPerPicture) {
    const int stretch = picturesPerCase * framesPerPicture;
    AgreementTable table;
    std::set<int> withLesion;
    for (const ComparedLesion& lesion : lesions) {
        table.add(isOfClass(lesion.first, generalClass), isOfClass(lesion.second, generalClass));
        for (int i = lesion.either().frames.first / stretch; i <= lesion.either().frames.last / stretch; ++i) {
            withLesion.insert(i);
        }
    }
    table.neither += std::max(0, (frameCount + stretch - 1) / stretch - static_cast<int>(withLesion.size()));
    return table;
}

AgreementTable agreementAcross(std::span<const std::vector<ComparedLesion>> studies, const QString& generalClass) {
    AgreementTable table;
    for (const std::vector<ComparedLesion>& lesions : studies) {
        const auto found = [&](auto reader) {
            return std::ranges::any_of(lesions,
                                       [&](const ComparedLesion& one) { return isOfClass(one.*reader, generalClass); });
        };
        table.add(found(&ComparedLesion::first), found(&ComparedLesion::second));
    }
    return table;
}

} // namespace enteron
