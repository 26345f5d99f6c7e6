#pragma once

#include "learning/tensor/safetensors.h"

namespace enteron {

/// AdamW over those of a module's parameters that take gradients, through LibTorch's fused kernel, which
/// torch::optim lacks. Only matrices decay: not biases, normalisation or task weights.
class Optimiser {
public:
    Optimiser(const torch::nn::Module& module, double weightDecay);

    /// One step down the gradient. Throws if the loss is not a number.
    void descend(const torch::Tensor& loss, double learningRate);

    /// Assigning to these restores it.
    [[nodiscard]] NamedTensors state() const;

private:
    struct Slot {
        std::string name;
        torch::Tensor parameter;
        torch::Tensor firstMoment;
        torch::Tensor secondMoment;
    };

    std::vector<Slot> m_slots;
    torch::Tensor m_steps;
    double m_weightDecay;
};

} // namespace enteron
