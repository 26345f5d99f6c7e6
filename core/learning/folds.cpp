#include "learning/folds.h"
#include "learning/failure.h"

#include <algorithm>
#include <format>
#include <map>
#include <random>

namespace enteron {

std::vector<int> stratifiedGroupFolds(std::span<const SampleLabel> labels, int folds, std::uint64_t seed) {
    using Stratum = std::pair<std::string, int>;
    using Counts = std::map<Stratum, double>;
    struct Group {
        Counts counts;
        std::vector<std::size_t> members;
    };
    Counts totals;
    std::map<std::string, Group> byName;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const Stratum stratum{labels[i].source, labels[i].classes.front()};
        ++totals[stratum];
        ++byName[labels[i].group].counts[stratum];
        byName[labels[i].group].members.push_back(i);
    }
    if (std::ssize(byName) < folds) {
        throw failure(translate("Learning", "{} folds need as many groups, and the data has {}."), folds,
                      byName.size());
    }

    // Large groups first, while there is room to even them out; equal ones in a seeded order.
    std::vector<Group> groups;
    groups.reserve(byName.size());
    for (auto& entry : byName) {
        groups.push_back(std::move(entry.second));
    }
    std::ranges::shuffle(groups, std::mt19937_64(seed));
    std::ranges::stable_sort(groups, std::greater{}, [](const Group& group) { return group.members.size(); });

    std::vector<Counts> filled(folds);
    std::vector<std::size_t> sizes(folds);
    std::vector<int> result(labels.size());
    for (const Group& group : groups) {
        // The rise in the sum of squared shares, which is least when the folds are even; then the fold's size.
        std::vector<std::pair<double, std::size_t>> costs;
        for (int fold = 0; fold < folds; ++fold) {
            double rise = 0;
            for (const auto& [stratum, count] : group.counts) {
                rise += count * filled[fold][stratum] / (totals[stratum] * totals[stratum]);
            }
            costs.emplace_back(rise, sizes[fold]);
        }
        const auto best = static_cast<int>(std::ranges::min_element(costs) - costs.begin());
        sizes[best] += group.members.size();
        for (const auto& [stratum, count] : group.counts) {
            filled[best][stratum] += count;
        }
        for (const std::size_t member : group.members) {
            result[member] = best;
        }
    }
    return result;
}

} // namespace enteron
