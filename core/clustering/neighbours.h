#pragma once

#include "clustering/matrix.h"

#include <stop_token>

namespace enteron {

struct Neighbour {
    float distance = 0;
    int index = 0;

    auto operator<=>(const Neighbour&) const = default;
};

/// For each point its `perPoint` nearest other points, nearest first.
struct NeighbourLists {
    std::size_t perPoint = 0;
    std::vector<Neighbour> all;

    [[nodiscard]] std::span<const Neighbour> of(std::size_t point) const {
        return std::span(all).subspan(point * perPoint, perPoint);
    }
};

/// By Euclidean distance: exact for a few thousand points, and beyond that among the nearest k-means cells. There must
/// be more than `count` points. The result is incomplete once `stop` is requested.
NeighbourLists nearestNeighbours(const Matrix& points, std::size_t count, const std::stop_token& stop = {});

/// The `count` rows nearest to `query`, exactly, nearest first.
std::vector<Neighbour> nearestTo(const Matrix& points, std::span<const float> query, std::size_t count);

float squaredDistance(std::span<const float> first, std::span<const float> second);

} // namespace enteron
