#pragma once

#include "clustering/fuzzy_graph.h"

namespace enteron {

/// A number from 0 for each node, shared by nodes that are densely joined: the Louvain method (Blondel et al. 2008).
std::vector<int> communitiesOf(const Graph& graph, const std::stop_token& stop = {});

} // namespace enteron
