#pragma once

#include "learning/samples.h"

#include <torch/types.h>

namespace enteron {

inline std::span<const std::int64_t> spanOf(const torch::Tensor& indices) {
    return {indices.const_data_ptr<std::int64_t>(), static_cast<std::size_t>(indices.numel())};
}

struct LoadedSamples {
    /// N × height × width × 3 bytes, on the device.
    torch::Tensor pictures;
    /// N × 4, as in LesionBox.
    torch::Tensor boxes;
};

LoadedSamples loadSamples(const Samples& samples, std::span<const std::int64_t> indices, InputSize size,
                          torch::Device device = torch::kCPU);

/// All of a step's randomness follows from its number, so a resumed run equals an unbroken one.
void seedStep(std::uint64_t seed, std::int64_t step);

/// A factor for the learning rate: a short linear warm-up, then half a cosine down to zero.
double warmCosine(std::int64_t step, std::int64_t steps);

} // namespace enteron
