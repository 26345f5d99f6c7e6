#include "clustering/fuzzy_graph.h"

#include "clustering/parallel.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace enteron {
namespace {

constexpr std::size_t pointsPerRun = 1024;

/// The nearest has weight 1, and the scale is found at which all add up to log₂ of their number, the point included.
void weigh(std::span<const Neighbour> neighbours, std::span<float> weights) {
    const float nearest = neighbours.front().distance;
    const float spread = neighbours.back().distance - nearest;
    const float target = std::log2(static_cast<float>(neighbours.size() + 1));
    // Newton's method: the sum is convex in the rate, so from 0 it never overshoots.
    constexpr float steepest = 1000;
    float rate = 0;
    for (int iteration = 0; iteration < 32; ++iteration) {
        float excess = -target;
        float slope = 0;
        for (std::size_t i = 0; i < neighbours.size(); ++i) {
            const float beyond = spread > 0 ? (neighbours[i].distance - nearest) / spread : 0;
            weights[i] = std::exp(-beyond * rate);
            excess += weights[i];
            slope += beyond * weights[i];
        }
        if (excess < 1e-3F || slope <= 0 || rate >= steepest) {
            return;
        }
        rate = std::min(steepest, rate + excess / slope);
    }
}

} // namespace

double Graph::degreeOf(std::size_t node) const {
    double degree = 0;
    for (const Edge& edge : of(node)) {
        degree += edge.weight;
    }
    return degree;
}

Graph fuzzyGraph(const NeighbourLists& neighbours) {
    const std::size_t each = neighbours.perPoint;
    const std::size_t points = neighbours.all.size() / each;
    std::vector<float> weights(neighbours.all.size());
    forEachRunInParallel(points, pointsPerRun, [&](std::size_t first, std::size_t end) {
        for (std::size_t point = first; point < end; ++point) {
            weigh(neighbours.of(point), std::span(weights).subspan(point * each, each));
        }
    });

    // Negative where the neighbour does not return the favour.
    std::vector<float> returned(weights.size());
    forEachRunInParallel(weights.size(), pointsPerRun * each, [&](std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) {
            const std::span<const Neighbour> theirs = neighbours.of(neighbours.all[i].index);
            const auto back = std::ranges::find(theirs, static_cast<int>(i / each), &Neighbour::index);
            returned[i] = back == theirs.end() ? -1 : weights[&*back - neighbours.all.data()];
        }
    });

    Graph graph{std::vector(points + 1, each)};
    graph.starts[0] = 0;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        graph.starts[neighbours.all[i].index + 1] += returned[i] < 0 ? 1 : 0;
    }
    std::partial_sum(graph.starts.begin(), graph.starts.end(), graph.starts.begin());
    graph.edges.resize(graph.starts.back());
    std::vector<std::size_t> next = graph.starts;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const int other = neighbours.all[i].index;
        const float back = std::max(0.0F, returned[i]);
        const float weight = weights[i] + back - weights[i] * back;
        graph.edges[next[i / each]++] = {other, weight};
        if (returned[i] < 0) {
            graph.edges[next[other]++] = {static_cast<int>(i / each), weight};
        }
    }
    return graph;
}

} // namespace enteron
