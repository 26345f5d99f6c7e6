#include "clustering/forces.h"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace enteron {
namespace {

// The curve 1 / (1 + a·d^2b) for UMAP's default minimum distance of 0.1.
constexpr float a = 1.576943F;
constexpr float b = 0.895061F;
constexpr float longestMove = 4;

/// x^b within 1%, in a form that vectorises: a float's bits are nearly its logarithm, and a parabola mends the rest.
[[gnu::always_inline]] inline float toThePowerB(float x) {
    constexpr float unit = 1 << 23;
    const auto bend = [](std::int32_t bits) {
        const float fraction = static_cast<float>(bits & 0x7fffff) / unit;
        return 0.343F * unit * fraction * (1 - fraction);
    };
    const auto bits = std::bit_cast<std::int32_t>(x);
    const float scaled = b * (static_cast<float>(bits) + bend(bits)) + (1 - b) * 127 * unit;
    return std::bit_cast<float>(static_cast<std::int32_t>(scaled - bend(static_cast<std::int32_t>(scaled))));
}

template <std::size_t dimensions, bool attracts>
[[gnu::always_inline]] inline void move(std::array<Lanes, 3>& points, const std::array<const float*, 3>& others,
                                        const Lanes& rate) {
#pragma omp simd
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        const float x = points[0][lane] - others[0][lane];
        const float y = points[1][lane] - others[1][lane];
        const float z = dimensions == 3 ? points[2][lane] - others[2][lane] : 0;
        const float squared = x * x + y * y + z * z + 1e-12F;
        const float power = a * toThePowerB(squared);
        const float force =
            attracts ? -2 * b * power / (squared * (1 + power)) : 2 * b / ((0.001F + squared) * (1 + power));
        const auto clipped = [](float value) {
            const float low = value < -longestMove ? -longestMove : value; // NOLINT(readability-use-std-min-max)
            return low > longestMove ? longestMove : low;
        };
        points[0][lane] += rate[lane] * clipped(force * x);
        points[1][lane] += rate[lane] * clipped(force * y);
        if constexpr (dimensions == 3) {
            points[2][lane] += rate[lane] * clipped(force * z);
        }
    }
}

template <std::size_t dimensions>
[[gnu::always_inline]] inline void applyIn(std::array<Lanes, 3>& points, const Step& step) {
    const std::array partner{step.partner[0].data(), step.partner[1].data(), step.partner[2].data()};
    // Once. The partner is pulled by its own spring, towards where this point was, and a second pull would overshoot.
    move<dimensions, true>(points, partner, step.rate);
    for (const std::array<const float*, 3>& stranger : step.strangers) {
        move<dimensions, false>(points, stranger, step.rate);
    }
}

__attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default"))) void
applyWithWidestVectors(std::array<Lanes, 3>& points, const Step& step, std::size_t dimensions) {
    if (dimensions == 3) {
        applyIn<3>(points, step);
    } else {
        applyIn<2>(points, step);
    }
}

} // namespace

void applyForces(std::array<Lanes, 3>& points, const Step& step, std::size_t dimensions) {
    applyWithWidestVectors(points, step, dimensions);
}

} // namespace enteron
