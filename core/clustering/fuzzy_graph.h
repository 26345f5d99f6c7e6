#pragma once

#include "clustering/neighbours.h"

namespace enteron {

struct Edge {
    int to = 0;
    float weight = 0;
};

/// Undirected: each edge is listed at both of its ends.
struct Graph {
    std::vector<std::size_t> starts{0};
    std::vector<Edge> edges;

    [[nodiscard]] std::size_t size() const { return starts.size() - 1; }
    [[nodiscard]] std::span<const Edge> of(std::size_t node) const {
        return std::span(edges).subspan(starts[node], starts[node + 1] - starts[node]);
    }
    [[nodiscard]] double degreeOf(std::size_t node) const;
};

/// UMAP's graph (McInnes et al. 2018): each point's neighbours weighted on its own scale, joined by fuzzy union.
Graph fuzzyGraph(const NeighbourLists& neighbours);

} // namespace enteron
