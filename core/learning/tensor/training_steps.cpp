#include "learning/tensor/training_steps.h"

#include <ATen/Parallel.h>
#include <torch/utils.h>

#include <numbers>

namespace enteron {

LoadedSamples loadSamples(const Samples& samples, std::span<const std::int64_t> indices, InputSize size,
                          torch::Device device) {
    const torch::Tensor pictures = torch::empty({std::ssize(indices), size.height, size.width, 3},
                                                torch::dtype(torch::kUInt8).pinned_memory(device.is_cuda()));
    const std::span bytes(pictures.data_ptr<std::uint8_t>(), pictures.nbytes());
    std::vector<LesionBox> boxes(indices.size());
    at::parallel_for(0, std::ssize(indices), 1, [&](std::int64_t begin, std::int64_t end) {
        for (std::int64_t i = begin; i < end; ++i) {
            boxes[i] = samples.load(indices[i], size, bytes.subspan(i * size.bytes(), size.bytes()));
        }
    });
    return {pictures.to(device, /*non_blocking=*/true), torch::from_blob(boxes.data(), {std::ssize(boxes), 4}).clone()};
}

void seedStep(std::uint64_t seed, std::int64_t step) {
    torch::manual_seed(seed * 1'000'003 + step);
}

double warmCosine(std::int64_t step, std::int64_t steps) {
    constexpr double warmUpShare = 0.04;
    const double share = (static_cast<double>(step) + 0.5) / static_cast<double>(steps);
    return std::min(1.0, share / warmUpShare) * (1 + std::cos(std::numbers::pi * share)) / 2;
}

} // namespace enteron
