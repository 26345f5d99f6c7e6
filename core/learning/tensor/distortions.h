#pragma once

#include <torch/types.h>

namespace enteron {

constexpr int distortionLevels = 4;

/// Applies a self-supervised task's distortion to N × 3 × H × W pictures
/// from 0 to 1. `levels` holds each picture's level, which is what that task's head must tell.
torch::Tensor distort(const torch::Tensor& pictures, const std::string& task, const torch::Tensor& levels);

/// N × 1 × H × W.
torch::Tensor greyOf(const torch::Tensor& pictures);

} // namespace enteron
