#pragma once

#include "clustering/clusters.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

namespace enteron {

struct UmapOptions {
    /// 2 or 3.
    std::size_t dimensions = 2;
    /// The point itself counts as one.
    std::size_t neighbours = 15;
    std::uint32_t seed = 1;
};

struct Embedding {
    Matrix positions;
    Clusters clusters;

    bool operator==(const Embedding&) const = default;
};

/// Is given the share of the work that is done, and the map so far, several times a second.
using UmapProgress = std::function<void(double share, Embedding)>;

/// UMAP by Euclidean distance, with clusters. Equal rows get one position. On one machine a seed gives one result, at
/// any number of threads. Returns nothing if stopped, and throws if a feature is no finite number.
std::optional<Embedding> umap(const Matrix& features, const UmapOptions& options, const UmapProgress& report = {},
                              const std::stop_token& stop = {});

} // namespace enteron
