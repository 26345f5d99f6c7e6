#pragma once

#include "learning/model_card.h"

#include <torch/types.h>

namespace enteron {

/// What one training step shows a capsule network, and what it should answer.
struct CapsuleBatch {
    /// N × side × side × 3, from 0 to 255.
    torch::Tensor pictures;
    /// Class shares for pathology, then for each auxiliary task.
    std::vector<torch::Tensor> targets;
    /// N × 1 × side × side: 1 inside a lesion's box.
    torch::Tensor lesionMasks;
};

/// Augmented as the architecture's recipe says, and distorted for each of its tasks. `blendChance` is the chance that a
/// picture has another laid over it, which only a teacher can label.
CapsuleBatch trainingBatch(const Samples& samples, std::span<const std::int64_t> indices,
                           const CapsuleArchitecture& architecture, torch::Device device, double blendChance = 0);

/// Distorted only.
CapsuleBatch distortedBatch(const Samples& samples, std::span<const std::int64_t> indices,
                            const CapsuleArchitecture& architecture, torch::Device device);

} // namespace enteron
