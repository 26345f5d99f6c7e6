#include "learning/tensor/training_steps.h"

#include <ATen/Parallel.h>
#include <torch/utils.h>

#include <numbers>

namespace enteron {

torch::Tensor loadPictures(const Samples& samples, std::span<const std::int64_t> indices, InputSize size) {
    const torch::Tensor pictures = torch::empty({std::ssize(indices), size.height, size.width, 3}, torch::kUInt8);
    const std::span bytes(pictures.data_ptr<std::uint8_t>(), pictures.nbytes());
    at::parallel_for(0, std::ssize(indices), 1, [&](std::int64_t begin, std::int64_t end) {
        for (std::int64_t i = begin; i < end; ++i) {
            samples.load(indices[i], size, bytes.subspan(i * size.bytes(), size.bytes()));
        }
    });
    return pictures;
}

void seedStep(std::uint64_t seed, std::int64_t step) {
    torch::manual_seed(seed * 1'000'003 + step);
}

std::unique_ptr<torch::optim::AdamW> makeOptimiser(const torch::nn::Module& module, double weightDecay) {
    std::vector<torch::Tensor> matrices;
    std::vector<torch::Tensor> vectors;
    for (const torch::Tensor& parameter : module.parameters()) {
        (parameter.dim() > 1 ? matrices : vectors).push_back(parameter);
    }
    using Options = torch::optim::AdamWOptions;
    auto optimiser = std::make_unique<torch::optim::AdamW>(matrices, Options().weight_decay(weightDecay));
    optimiser->add_param_group({vectors, std::make_unique<Options>(Options().weight_decay(0))});
    return optimiser;
}

double warmCosine(std::int64_t step, std::int64_t steps) {
    constexpr double warmUpShare = 0.04;
    const double share = (static_cast<double>(step) + 0.5) / static_cast<double>(steps);
    return std::min(1.0, share / warmUpShare) * (1 + std::cos(std::numbers::pi * share)) / 2;
}

void descend(torch::optim::AdamW& optimiser, const torch::Tensor& loss, double learningRate) {
    if (!loss.isfinite().item<bool>()) {
        throw std::runtime_error("Training diverged. Lower the learning rate.");
    }
    for (auto& group : optimiser.param_groups()) {
        group.options().set_lr(learningRate);
    }
    optimiser.zero_grad();
    loss.backward();
    optimiser.step();
}

} // namespace enteron
