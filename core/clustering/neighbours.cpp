#include "clustering/neighbours.h"

#include "clustering/parallel.h"

#include <faiss/Clustering.h>
#include <faiss/IndexFlat.h>
#include <faiss/utils/distances.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>
#include <utility>

namespace enteron {
namespace {

constexpr std::size_t mostForExactSearch = 4096;
constexpr std::size_t probes = 8;
constexpr std::size_t queriesPerCall = 1024;
constexpr Neighbour nobody{std::numeric_limits<float>::infinity(), -1};

/// `count` results for each query, nearest first.
struct Found {
    std::vector<float> squaredDistances;
    std::vector<faiss::idx_t> rows;
};

Found search(std::span<const float> queries, const Matrix& among, std::size_t count) {
    const std::size_t rows = queries.size() / among.columns;
    Found found{std::vector<float>(rows * count), std::vector<faiss::idx_t>(rows * count)};
    faiss::knn_L2sqr(queries.data(), among.values.data(), among.columns, rows, among.rows(), count,
                     found.squaredDistances.data(), found.rows.data());
    return found;
}

/// Points that are searched together, and the points that look for neighbours among them.
struct Cell {
    std::vector<int> members;
    std::vector<int> visitors;
};

Matrix centresOf(const Matrix& points) {
    // Between as many cells as the root of the points, where searching dominates, and cells of a fixed size, where
    // assigning does.
    const int count = static_cast<int>(std::pow(points.rows(), 2.0 / 3) / 5);
    const Matrix sample = points.sample(16 * static_cast<std::size_t>(count));
    faiss::Clustering kMeans(static_cast<int>(points.columns), count);
    kMeans.niter = 4;
    kMeans.min_points_per_centroid = 1;
    faiss::IndexFlatL2 index(static_cast<faiss::idx_t>(points.columns));
    onOneThread([&] { kMeans.train(static_cast<faiss::idx_t>(sample.rows()), sample.values.data(), index); });
    return {points.columns, kMeans.centroids};
}

std::vector<Cell> cellsOf(const Matrix& points, const std::stop_token& stop) {
    const Matrix centres = centresOf(points);
    std::vector<int> nearest(points.rows() * probes);
    forEachRunInParallel(points.rows(), queriesPerCall, [&](std::size_t first, std::size_t end) {
        if (!stop.stop_requested()) {
            const auto queries =
                std::span(points.values).subspan(first * points.columns, (end - first) * points.columns);
            std::ranges::copy(search(queries, centres, probes).rows, &nearest[first * probes]);
        }
    });
    std::vector<Cell> cells(centres.rows());
    for (std::size_t i = 0; i < nearest.size(); ++i) {
        Cell& cell = cells.at(nearest[i]);
        cell.visitors.push_back(static_cast<int>(i / probes));
        if (i % probes == 0) {
            cell.members.push_back(cell.visitors.back());
        }
    }
    return cells;
}

/// Keeps each point's nearest candidates. The order in which they are offered makes no difference.
class Search {
public:
    Search(const Matrix& points, std::size_t count)
        : m_points(points), m_lists{count, std::vector(points.rows() * count, nobody)} {}

    void searchIn(std::span<const Cell> cells, const std::stop_token& stop) {
        std::vector<std::pair<const Cell*, std::size_t>> calls;
        for (const Cell& cell : cells) {
            for (std::size_t first = 0; first < cell.visitors.size() && !cell.members.empty();
                 first += queriesPerCall) {
                calls.emplace_back(&cell, first);
            }
        }
        forEachInParallel(calls.size(), [&](std::size_t call) {
            const auto [cell, first] = calls[call];
            const auto rest = std::span(cell->visitors).subspan(first);
            if (!stop.stop_requested()) {
                offer(cell->members, rest.first(std::min(rest.size(), queriesPerCall)));
            }
        });
    }

    /// Forgets what was found for the points that have too few neighbours, and returns them.
    std::vector<int> takeUnfinished() {
        std::vector<int> unfinished;
        for (int point = 0; std::cmp_less(point, m_points.rows()); ++point) {
            if (listOf(point).back() == nobody) {
                std::ranges::fill(listOf(point), nobody);
                unfinished.push_back(point);
            }
        }
        return unfinished;
    }

    NeighbourLists result() && {
        for (Neighbour& neighbour : m_lists.all) {
            neighbour.distance = std::sqrt(neighbour.distance);
        }
        return std::move(m_lists);
    }

private:
    std::span<Neighbour> listOf(int point) {
        return std::span(m_lists.all).subspan(point * m_lists.perPoint, m_lists.perPoint);
    }

    void offer(std::span<const int> members, std::span<const int> visitors) {
        // Faiss subtracts squared lengths, which loses small distances unless the origin is near.
        Matrix among = m_points.withRows(members);
        Matrix queries = m_points.withRows(visitors);
        for (Matrix* matrix : {&among, &queries}) {
            for (std::size_t i = 0; i < matrix->rows(); ++i) {
                std::ranges::transform(matrix->row(i), m_points.row(members[0]), matrix->row(i).begin(), std::minus{});
            }
        }
        const std::size_t count = std::min(m_lists.perPoint + 1, members.size());
        const auto [distances, found] = search(queries.values, among, count);
        const std::scoped_lock lock(m_mutex);
        for (std::size_t i = 0; i < visitors.size(); ++i) {
            const std::span<Neighbour> list = listOf(visitors[i]);
            for (std::size_t j = i * count; j < (i + 1) * count && distances[j] <= list.back().distance; ++j) {
                const Neighbour candidate{distances[j], members[found[j]]};
                if (candidate.index != visitors[i] && candidate < list.back()) {
                    const auto place = std::ranges::upper_bound(list, candidate);
                    std::shift_right(place, list.end(), 1);
                    *place = candidate;
                }
            }
        }
    }

    const Matrix& m_points;
    NeighbourLists m_lists;
    std::mutex m_mutex;
};

} // namespace

float squaredDistance(std::span<const float> first, std::span<const float> second) {
    return faiss::fvec_L2sqr(first.data(), second.data(), first.size());
}

NeighbourLists nearestNeighbours(const Matrix& points, std::size_t count, const std::stop_token& stop) {
    Search search(points, count);
    if (points.rows() > mostForExactSearch) {
        search.searchIn(cellsOf(points, stop), stop);
    }
    Cell everything{std::vector<int>(points.rows()), search.takeUnfinished()};
    std::ranges::iota(everything.members, 0);
    search.searchIn({&everything, 1}, stop);
    return std::move(search).result();
}

std::vector<Neighbour> nearestTo(const Matrix& points, std::span<const float> query, std::size_t count) {
    std::vector<Neighbour> all(points.rows());
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i] = {std::sqrt(squaredDistance(query, points.row(i))), static_cast<int>(i)};
    }
    std::vector<Neighbour> nearest(std::min(count, all.size()));
    std::ranges::partial_sort_copy(all, nearest);
    return nearest;
}

} // namespace enteron
