#pragma once

#include "learning/samples.h"

#include <torch/nn/module.h>
#include <torch/optim/adamw.h>

namespace enteron {

/// N × height × width × 3 bytes.
torch::Tensor loadPictures(const Samples& samples, std::span<const std::int64_t> indices, InputSize size);

/// All of a step's randomness follows from its number, so a resumed run equals an unbroken one.
void seedStep(std::uint64_t seed, std::int64_t step);

/// Only matrices decay: not biases, normalisation or task weights.
std::unique_ptr<torch::optim::AdamW> makeOptimiser(const torch::nn::Module& module, double weightDecay);

/// A factor for the learning rate: a short linear warm-up, then half a cosine down to zero.
double warmCosine(std::int64_t step, std::int64_t steps);

/// One step down the gradient. Throws if the loss is not a number.
void descend(torch::optim::AdamW& optimiser, const torch::Tensor& loss, double learningRate);

} // namespace enteron
