#include "clustering/umap.h"

#include "clustering/communities.h"
#include "clustering/layout.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <format>
#include <unordered_map>

namespace enteron {
namespace {

/// Of the whole time, roughly.
constexpr double shareBeforeLayout = 0.5;

/// Thousands of equal rows would be each other's only neighbours, and would fill the map.
struct DistinctRows {
    std::vector<int> firsts;
    /// For every row, its place in `firsts`.
    std::vector<int> places;

    explicit DistinctRows(const Matrix& features) {
        std::unordered_map<std::string_view, int> known(features.rows());
        for (std::size_t i = 0; i < features.rows(); ++i) {
            const std::span<const float> row = features.row(i);
            if (!std::ranges::all_of(row, [](float value) { return std::abs(value) < 1e15F; })) {
                throw std::runtime_error(
                    std::format("Row {} of the features holds a value that is no usable number.", i));
            }
            const auto [entry, isNew] =
                known.try_emplace({reinterpret_cast<const char*>(row.data()), row.size_bytes()}, firsts.size());
            places.push_back(entry->second);
            if (isNew) {
                firsts.push_back(static_cast<int>(i));
            }
        }
    }

    template <typename Value>
    [[nodiscard]] std::vector<Value> forEveryRow(const std::vector<Value>& ofDistinct) const {
        std::vector<Value> values(places.size());
        std::ranges::transform(places, values.begin(), [&](int place) { return ofDistinct[place]; });
        return values;
    }
};

} // namespace

std::optional<Embedding> umap(const Matrix& features, const UmapOptions& options, const UmapProgress& report,
                              const std::stop_token& stop) {
    const std::size_t rows = features.rows();
    const DistinctRows distinct(features);
    if (distinct.firsts.size() < 2) {
        return Embedding{{options.dimensions, std::vector<float>(rows * options.dimensions)},
                         {std::vector<int>(rows), std::vector<float>(rows)}};
    }
    const Matrix copy = distinct.firsts.size() < rows ? features.withRows(distinct.firsts) : Matrix();
    const Matrix& points = distinct.firsts.size() < rows ? copy : features;

    const Matrix start = principalComponents(points, options.dimensions, options.seed);
    if (report) {
        report(0, {start.withRows(distinct.places), {}});
    }
    const NeighbourLists neighbours = nearestNeighbours(points, std::min(options.neighbours, points.rows()) - 1, stop);
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    const Graph graph = fuzzyGraph(neighbours);
    const std::vector<int> communities = communitiesOf(graph, stop);
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    const Clusters clusters = clustersOf(features, distinct.forEveryRow(communities));

    const int epochs = points.rows() <= 10'000 ? 500 : 200;
    Layout layout(graph, start, epochs, options.seed);
    const auto current = [&] { return Embedding{layout.positions().withRows(distinct.places), clusters}; };
    std::chrono::steady_clock::time_point nextReport;
    while (layout.epochsDone() < epochs) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        if (const auto now = std::chrono::steady_clock::now(); report && now >= nextReport) {
            report(std::lerp(shareBeforeLayout, 1.0, static_cast<double>(layout.epochsDone()) / epochs), current());
            nextReport = now + std::chrono::milliseconds(80) + 10 * (std::chrono::steady_clock::now() - now);
        }
        layout.runEpoch();
    }
    return current();
}

} // namespace enteron
