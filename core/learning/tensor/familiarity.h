#pragma once

#include <torch/nn/module.h>

namespace enteron {

/// How the features of the training data are spread, to tell pictures that are unlike it by Mahalanobis distance.
class Familiarity : public torch::nn::Module {
public:
    explicit Familiarity(std::int64_t width);

    /// Features have a row for each picture. The limit takes in 95% of `heldOut`. What was familiar before, to a model
    /// that is being fine-tuned, stays so.
    void fit(const torch::Tensor& training, const torch::Tensor& heldOut);
    /// The share of the rows that lie beyond the limit.
    [[nodiscard]] double unfamiliarShare(const torch::Tensor& features) const;

private:
    [[nodiscard]] torch::Tensor distances(const torch::Tensor& features) const;

    torch::Tensor m_mean;
    torch::Tensor m_secondMoments;
    torch::Tensor m_limit;
};

} // namespace enteron
