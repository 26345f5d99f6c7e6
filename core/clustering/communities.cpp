#include "clustering/communities.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace enteron {
namespace {

constexpr int mostPasses = 6;

/// Sums weights by community, and remembers which were touched.
class Tally {
public:
    explicit Tally(std::size_t communities) : m_weights(communities, -1) {}

    void add(int community, float weight) {
        if (m_weights[community] < 0) {
            m_weights[community] = 0;
            m_touched.push_back(community);
        }
        m_weights[community] += weight;
    }

    /// In the order in which they were first added; the tally is empty afterwards.
    template <typename Visit>
    void drain(Visit visit) {
        for (const int community : m_touched) {
            visit(community, std::exchange(m_weights[community], -1));
        }
        m_touched.clear();
    }

private:
    std::vector<float> m_weights;
    std::vector<int> m_touched;
};

/// Moves each node to the neighbouring community that raises modularity most.
std::vector<int> settle(const Graph& graph, const std::stop_token& stop) {
    std::vector<int> communities(graph.size());
    std::ranges::iota(communities, 0);
    std::vector<double> degrees(graph.size());
    std::ranges::transform(communities, degrees.begin(), [&](int node) { return graph.degreeOf(node); });
    std::vector<double> totals = degrees;
    const double whole = std::accumulate(degrees.begin(), degrees.end(), 0.0);
    Tally tally(graph.size());
    std::size_t moved = graph.size();
    for (int pass = 0; pass < mostPasses && moved > graph.size() / 100 && !stop.stop_requested(); ++pass) {
        moved = 0;
        for (std::size_t node = 0; node < graph.size(); ++node) {
            const int own = communities[node];
            totals[own] -= degrees[node];
            tally.add(own, 0);
            for (const Edge& edge : graph.of(node)) {
                tally.add(communities[edge.to], std::cmp_equal(edge.to, node) ? 0 : edge.weight);
            }
            double best = -whole;
            tally.drain([&](int community, float weight) {
                if (const double gain = weight - totals[community] * degrees[node] / whole; gain > best) {
                    best = gain;
                    communities[node] = community;
                }
            });
            totals[communities[node]] += degrees[node];
            moved += communities[node] != own ? 1 : 0;
        }
    }
    return communities;
}

/// Numbers the communities from 0 without gaps, and makes each a node.
Graph contract(const Graph& graph, std::vector<int>& communities) {
    std::vector<int> numbers(graph.size(), -1);
    std::vector<std::vector<int>> members;
    for (std::size_t node = 0; node < graph.size(); ++node) {
        int& number = numbers[communities[node]];
        if (number < 0) {
            number = static_cast<int>(members.size());
            members.emplace_back();
        }
        communities[node] = number;
        members[number].push_back(static_cast<int>(node));
    }
    Graph coarse;
    Tally tally(members.size());
    for (const std::vector<int>& nodes : members) {
        for (const int node : nodes) {
            for (const Edge& edge : graph.of(node)) {
                tally.add(communities[edge.to], edge.weight);
            }
        }
        tally.drain([&](int community, float weight) { coarse.edges.push_back({community, weight}); });
        coarse.starts.push_back(coarse.edges.size());
    }
    return coarse;
}

} // namespace

std::vector<int> communitiesOf(const Graph& graph, const std::stop_token& stop) {
    std::vector<int> result = settle(graph, stop);
    Graph coarse = contract(graph, result);
    for (std::size_t before = graph.size(); coarse.size() < before;) {
        before = coarse.size();
        std::vector<int> merged = settle(coarse, stop);
        coarse = contract(coarse, merged);
        for (int& community : result) {
            community = merged[community];
        }
    }
    return result;
}

} // namespace enteron
