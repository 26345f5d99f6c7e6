#pragma once

#include "learning/tensor/safetensors.h"

namespace enteron {

/// AdamW over those of a module's parameters that take gradients, through LibTorch's fused kernel, which
/// torch::optim lacks. Only matrices decay: not biases, normalisation or task weights.
class Optimiser {
public:
    /// `rateShare` gives the share of the learning rate for a parameter's name. Without it all have the whole.
    Optimiser(const torch::nn::Module& module, double weightDecay,
              const std::function<double(const std::string&)>& rateShare = {});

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

    /// By share of the learning rate and weight decay.
    std::map<std::pair<double, double>, std::vector<Slot>> m_groups;
    torch::Tensor m_steps;
};

} // namespace enteron
