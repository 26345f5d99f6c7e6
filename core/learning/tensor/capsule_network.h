#pragma once

#include "learning/model_card.h"
#include "learning/tensor/encoder.h"
#include "learning/tensor/familiarity.h"

#include <torch/nn/modules/linear.h>

namespace enteron {

/// A shared encoder with one linear head for pathology and one for each self-supervised task (Vats et al. 2021).
class CapsuleNetwork : public torch::nn::Module {
public:
    static constexpr std::int64_t featureCount = 128;

    struct Output {
        torch::Tensor map;
        /// What the heads read, averaged down to `featureCount` values.
        torch::Tensor features;
        /// Pathology first, then the auxiliary tasks in the architecture's order.
        std::vector<torch::Tensor> logits;
    };

    explicit CapsuleNetwork(const CapsuleArchitecture& architecture);

    /// `pictures` is N × side × side × 3, from 0 to 255, of any type. `type` is that of the weights.
    Output forward(const torch::Tensor& pictures, torch::ScalarType type = torch::kFloat32);

    /// The rest of it, from the encoder's spatial map.
    Output fromMap(const torch::Tensor& map);

    /// The pathology head on each cell of that map, as N × rows × columns log odds of any class but the first.
    torch::Tensor lesionOdds(const torch::Tensor& map);

    Encoder& encoder() { return *m_encoder; }
    Familiarity& familiarity() { return *m_familiarity; }

private:
    std::shared_ptr<Encoder> m_encoder;
    std::vector<torch::nn::Linear> m_heads;
    std::shared_ptr<Familiarity> m_familiarity =
        register_module("familiarity", std::make_shared<Familiarity>(featureCount));
};

/// Learns how far to trust each task: Σ exp(−s)·loss + s/2, with s = log σ² starting at 0.
class UncertaintyWeightedLoss : public torch::nn::Module {
public:
    explicit UncertaintyWeightedLoss(std::int64_t tasks)
        : m_logVariance(register_parameter("log_variance", torch::zeros({tasks}))) {}

    [[nodiscard]] torch::Tensor forward(const torch::Tensor& taskLosses) const {
        return ((-m_logVariance).exp() * taskLosses + m_logVariance / 2).sum();
    }

    /// 1/σ of each task.
    [[nodiscard]] torch::Tensor taskWeights() const { return (-m_logVariance.detach() / 2).exp(); }

private:
    torch::Tensor m_logVariance;
};

} // namespace enteron
