#include "clustering/clusters.h"

#include "clustering/neighbours.h"
#include "clustering/parallel.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace enteron {
namespace {

constexpr std::size_t mostClusters = 40;
constexpr std::size_t mostLeftUnmerged = 24;
constexpr std::size_t usualClusters = 12;
/// Clusters stand clearly apart if the next merge costs this many times the last.
constexpr double clearGap = 8;

struct Centres {
    Matrix means;
    std::vector<double> sizes;

    Centres(const Matrix& points, std::span<const int> groups) : sizes(std::ranges::max(groups) + 1) {
        std::vector<double> sums(sizes.size() * points.columns);
        for (std::size_t point = 0; point < groups.size(); ++point) {
            double* sum = &sums[groups[point] * points.columns];
            std::transform(points.row(point).begin(), points.row(point).end(), sum, sum, std::plus{});
            ++sizes[groups[point]];
        }
        means.columns = points.columns;
        for (std::size_t i = 0; i < sums.size(); ++i) {
            means.values.push_back(static_cast<float>(sums[i] / std::max(1.0, sizes[i / points.columns])));
        }
    }

    [[nodiscard]] double costOfMerging(int first, int second) const {
        return sizes[first] * sizes[second] / (sizes[first] + sizes[second]) *
               squaredDistance(means.row(first), means.row(second));
    }

    void merge(int kept, int gone) {
        const auto share = static_cast<float>(sizes[gone] / (sizes[kept] + sizes[gone]));
        std::ranges::transform(means.row(kept), means.row(gone), means.row(kept).begin(),
                               [share](float from, float to) { return std::lerp(from, to, share); });
        sizes[kept] += sizes[gone];
    }
};

struct Merge {
    double cost = 0;
    int kept = 0;
    int gone = 0;
};

/// All of Ward's merges, cheapest first, by following chains of nearest neighbours.
std::vector<Merge> mergesOf(Centres centres) {
    std::vector<int> left(centres.sizes.size());
    std::ranges::iota(left, 0);
    std::vector<Merge> merges;
    std::vector<int> chain;
    while (left.size() > 1) {
        if (chain.empty()) {
            chain.push_back(left.front());
        }
        const int tip = chain.back();
        const int previous = chain.size() > 1 ? chain[chain.size() - 2] : -1;
        Merge best{previous < 0 ? std::numeric_limits<double>::infinity() : centres.costOfMerging(tip, previous),
                   previous, tip};
        for (const int other : left) {
            if (const double cost = centres.costOfMerging(tip, other); other != tip && cost < best.cost) {
                best = {cost, other, tip};
            }
        }
        if (best.kept != previous) {
            chain.push_back(best.kept);
            continue;
        }
        merges.push_back(best);
        centres.merge(best.kept, best.gone);
        std::erase(left, best.gone);
        chain.resize(chain.size() - 2);
    }
    std::ranges::stable_sort(merges, {}, &Merge::cost);
    return merges;
}

std::size_t mergesToMake(std::span<const Merge> merges) {
    const std::size_t communities = merges.size() + 1;
    std::size_t made = communities <= mostLeftUnmerged ? 0 : communities - usualClusters;
    double widest = clearGap;
    for (std::size_t next = 1; next < merges.size(); ++next) {
        if (communities - next <= mostClusters && merges[next].cost > widest * merges[next - 1].cost) {
            widest = merges[next].cost / merges[next - 1].cost;
            made = next;
        }
    }
    return made;
}

std::vector<int> largestFirst(const Centres& centres) {
    std::vector<int> groups(centres.sizes.size());
    std::ranges::iota(groups, 0);
    std::ranges::stable_sort(groups, std::greater{}, [&](int group) { return centres.sizes[group]; });
    return groups;
}

/// Merging takes time with the square of their number, and every still stretch of a long recording is a community. So
/// all but the largest first join the nearest of those.
std::vector<int> fewEnough(const Matrix& points, std::span<const int> communities) {
    constexpr std::size_t most = 1024;
    const Centres centres(points, communities);
    const std::vector<int> bySize = largestFirst(centres);
    const Matrix kept = centres.means.withRows(std::span(bySize).first(std::min(most, bySize.size())));
    std::vector<int> joins(bySize.size());
    forEachInParallel(bySize.size(), [&](std::size_t rank) {
        joins[bySize[rank]] =
            rank < most ? static_cast<int>(rank) : nearestTo(kept, centres.means.row(bySize[rank]), 1)[0].index;
    });
    std::vector<int> result(communities.size());
    std::ranges::transform(communities, result.begin(), [&](int community) { return joins[community]; });
    return result;
}

} // namespace

Clusters clustersOf(const Matrix& points, std::span<const int> communities) {
    const std::vector<int> parts = fewEnough(points, communities);
    const std::vector<Merge> merges = mergesOf(Centres(points, parts));
    std::vector<int> merged(merges.size() + 1);
    std::ranges::iota(merged, 0);
    for (const Merge& merge : std::span(merges).first(mergesToMake(merges))) {
        std::ranges::replace(merged, int{merged[merge.gone]}, int{merged[merge.kept]});
    }
    std::vector<int> groups(communities.size());
    std::ranges::transform(parts, groups.begin(), [&](int community) { return merged[community]; });

    const Centres centres(points, groups);
    const std::vector<int> bySize = largestFirst(centres);
    Clusters clusters;
    for (std::size_t point = 0; point < groups.size(); ++point) {
        clusters.numbers.push_back(static_cast<int>(std::ranges::find(bySize, groups[point]) - bySize.begin()));
        clusters.distances.push_back(std::sqrt(squaredDistance(points.row(point), centres.means.row(groups[point]))));
    }
    return clusters;
}

} // namespace enteron
