#pragma once

#include "clustering/matrix.h"

namespace enteron {

struct Clusters {
    /// Of each point; 0 is the largest cluster.
    std::vector<int> numbers;
    /// How far each point lies from its cluster's mean. The most typical lies nearest.
    std::vector<float> distances;

    bool operator==(const Clusters&) const = default;
};

/// Merges a graph's communities by Ward's criterion into as many clusters as stand clearly apart. Where none do, as in
/// most recordings, it leaves a number that a person can look through.
Clusters clustersOf(const Matrix& points, std::span<const int> communities);

} // namespace enteron
