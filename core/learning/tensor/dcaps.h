#pragma once

#include "learning/polyp_card.h"
#include "learning/tensor/capsule_layer.h"
#include "learning/tensor/encoder.h"

#include <torch/nn/modules/conv.h>
#include <torch/nn/modules/linear.h>

namespace enteron {

/// D-Caps (LaLonde et al. 2020): a stem, routed capsule layers, and one output capsule whose length is the probability
/// of "premalignant".
class DCaps : public torch::nn::Module {
public:
    explicit DCaps(const PolypArchitecture& architecture);

    struct Output {
        /// N × H × W × atoms, before pooling.
        torch::Tensor grid;
        /// N × atoms.
        torch::Tensor vector;
        /// What the output capsule reads, averaged over the grid: N × at most 256.
        torch::Tensor features;

        /// Kept clear of 0 and 1, where its logarithms end.
        [[nodiscard]] torch::Tensor probability() const { return vector.norm(2, 1).clamp(1e-6, 1 - 1e-6); }
    };

    /// `pictures` is N × H × W × 3, from 0 to 255, of any type.
    Output forward(const torch::Tensor& pictures);

    /// Null in the paper's network.
    Encoder* pretrainedStem() { return m_encoder.get(); }

private:
    std::shared_ptr<Encoder> m_encoder;
    torch::nn::Conv2d m_convolution{nullptr};
    std::vector<std::shared_ptr<CapsuleLayer>> m_layers;
};

/// Redraws a picture from the output capsule, which regularises training.
class ReconstructionDecoder : public torch::nn::Module {
public:
    explicit ReconstructionDecoder(InputSize size);

    /// N × 3 × H × W, from −1 to 1.
    torch::Tensor forward(const torch::Tensor& vectors);
    /// The mean absolute error. Only a premalignant picture's capsule is shown to the decoder.
    torch::Tensor loss(const torch::Tensor& vectors, const torch::Tensor& labels, const torch::Tensor& pictures);

private:
    InputSize m_seed;
    torch::nn::Linear m_dense;
    torch::nn::ConvTranspose2d m_first;
    torch::nn::ConvTranspose2d m_second;
    torch::nn::Conv2d m_colour;
};

/// N × H × W × 3 to channels-last N × 3 × H × W, each picture from −1 to 1 by its own minimum and maximum.
torch::Tensor scaledToOwnRange(const torch::Tensor& pictures);

} // namespace enteron
