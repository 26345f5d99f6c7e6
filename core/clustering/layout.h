#pragma once

#include "clustering/fuzzy_graph.h"

#include <array>
#include <cstdint>

namespace enteron {

/// The points along their principal components, spread over about ten units: where a layout starts.
Matrix principalComponents(const Matrix& points, std::size_t dimensions, std::uint32_t seed);

/// UMAP's stochastic descent in two or three dimensions. Within an epoch a point moves only itself, and sees the others
/// where the last epoch left them, so the result does not depend on the number of threads.
class Layout {
public:
    Layout(const Graph& graph, const Matrix& start, int epochs, std::uint32_t seed);

    [[nodiscard]] int epochsDone() const { return m_epoch; }
    void runEpoch();
    [[nodiscard]] Matrix positions() const;

private:
    /// It acts in a share of the epochs: `rate` / 2³².
    struct Spring {
        std::uint32_t to = 0;
        std::uint32_t rate = 0;
    };

    void moveBlock(std::size_t first, std::vector<std::uint32_t>& partners);

    int m_epochs;
    int m_epoch = 0;
    std::uint32_t m_seed;
    std::size_t m_dimensions;
    /// Points are held by descending degree, so that those which move side by side have as many springs.
    std::vector<int> m_order;
    std::vector<std::size_t> m_starts{0};
    std::vector<Spring> m_springs;
    /// By axis. The first points stand again at the end, so that a whole block can be read from anywhere.
    std::array<std::vector<float>, 3> m_now;
    std::array<std::vector<float>, 3> m_next;
};

} // namespace enteron
