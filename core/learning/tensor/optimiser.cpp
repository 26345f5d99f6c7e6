#include "learning/tensor/optimiser.h"
#include "learning/failure.h"

#include <torch/utils.h>

namespace enteron {

Optimiser::Optimiser(const torch::nn::Module& module, double weightDecay,
                     const std::function<double(const std::string&)>& rateShare)
    : m_steps(torch::zeros({}, module.parameters().front().device())) {
    for (const auto& parameter : module.named_parameters()) {
        if (parameter->requires_grad()) {
            m_groups[{rateShare ? rateShare(parameter.key()) : 1, parameter->dim() > 1 ? weightDecay : 0}].push_back(
                {parameter.key(), *parameter, torch::zeros_like(*parameter), torch::zeros_like(*parameter)});
        }
    }
}

void Optimiser::descend(const torch::Tensor& loss, double learningRate) {
    if (!loss.isfinite().item<bool>()) {
        throw failure(translate("Learning", "Training diverged. Lower the learning rate."));
    }
    loss.backward();
    const torch::NoGradGuard noGradients;
    m_steps += 1;
    for (auto& [settings, slots] : m_groups) {
        const auto [share, weightDecay] = settings;
        std::vector<torch::Tensor> parameters;
        std::vector<torch::Tensor> gradients;
        std::vector<torch::Tensor> firstMoments;
        std::vector<torch::Tensor> secondMoments;
        for (Slot& slot : slots) {
            if (slot.parameter.grad().defined()) {
                parameters.push_back(slot.parameter);
                gradients.push_back(std::exchange(slot.parameter.mutable_grad(), {}));
                firstMoments.push_back(slot.firstMoment);
                secondMoments.push_back(slot.secondMoment);
            }
        }
        if (!parameters.empty()) {
            at::_fused_adamw_(parameters, gradients, firstMoments, secondMoments, {},
                              std::vector(parameters.size(), m_steps), share * learningRate, 0.9, 0.999, weightDecay,
                              1e-8, /*amsgrad=*/false, /*maximize=*/false);
        }
    }
}

NamedTensors Optimiser::state() const {
    NamedTensors state{{"optimiser_steps", m_steps}};
    for (const auto& [settings, slots] : m_groups) {
        for (const Slot& slot : slots) {
            state["first_moment." + slot.name] = slot.firstMoment;
            state["second_moment." + slot.name] = slot.secondMoment;
        }
    }
    return state;
}

} // namespace enteron
