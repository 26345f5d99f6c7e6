#pragma once

#include <array>
#include <cstddef>

namespace enteron {

/// This many points move side by side, each in a lane of the processor's vectors.
constexpr std::size_t lanes = 32;
constexpr std::size_t repulsionsPerSpring = 5;

using Lanes = std::array<float, lanes>;

/// One step of UMAP's descent for a block of points, by axis. In two dimensions the third is unused.
struct Step {
    std::array<Lanes, 3> partner{};
    /// Each is the first of `lanes` coordinates.
    std::array<std::array<const float*, 3>, repulsionsPerSpring> strangers{};
    /// 0 for a point that rests in this step.
    Lanes rate{};
};

/// Pulls each point towards its partner, and pushes it away from its strangers.
void applyForces(std::array<Lanes, 3>& points, const Step& step, std::size_t dimensions);

} // namespace enteron
