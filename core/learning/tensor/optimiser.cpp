#include "learning/tensor/optimiser.h"
#include "learning/failure.h"

#include <torch/utils.h>

namespace enteron {

Optimiser::Optimiser(const torch::nn::Module& module, double weightDecay)
    : m_steps(torch::zeros({}, module.parameters().front().device())), m_weightDecay(weightDecay) {
    for (const auto& parameter : module.named_parameters()) {
        if (parameter->requires_grad()) {
            m_slots.push_back(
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
    for (const bool decays : {true, false}) {
        std::vector<torch::Tensor> parameters;
        std::vector<torch::Tensor> gradients;
        std::vector<torch::Tensor> firstMoments;
        std::vector<torch::Tensor> secondMoments;
        for (Slot& slot : m_slots) {
            if (slot.parameter.grad().defined() && (slot.parameter.dim() > 1) == decays) {
                parameters.push_back(slot.parameter);
                gradients.push_back(std::exchange(slot.parameter.mutable_grad(), {}));
                firstMoments.push_back(slot.firstMoment);
                secondMoments.push_back(slot.secondMoment);
            }
        }
        if (!parameters.empty()) {
            at::_fused_adamw_(parameters, gradients, firstMoments, secondMoments, {},
                              std::vector(parameters.size(), m_steps), learningRate, 0.9, 0.999,
                              decays ? m_weightDecay : 0, 1e-8, /*amsgrad=*/false, /*maximize=*/false);
        }
    }
}

NamedTensors Optimiser::state() const {
    NamedTensors state{{"optimiser_steps", m_steps}};
    for (const Slot& slot : m_slots) {
        state["first_moment." + slot.name] = slot.firstMoment;
        state["second_moment." + slot.name] = slot.secondMoment;
    }
    return state;
}

} // namespace enteron
