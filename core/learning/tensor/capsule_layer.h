#pragma once

#include <torch/nn/module.h>

namespace enteron {

// A grid of capsules is a tensor of N × types × H × W × atoms.

constexpr float squashEpsilon = 1e-9F;

/// Keeps the direction of each vector along the last axis, and maps its length to |s|² / (1 + |s|²).
torch::Tensor squash(const torch::Tensor& vectors);

/// Dynamic routing, separately at each position. `votes` is N × children × H × W × parents × atoms and `bias` is
/// parents × atoms. Returns N × H × W × parents × atoms. Gradients flow through every iteration.
torch::Tensor routeByAgreement(const torch::Tensor& votes, const torch::Tensor& bias, int iterations);

/// The mean of each type's vectors over the grid: N × types × atoms.
torch::Tensor capsuleAveragePool(const torch::Tensor& capsules);

/// Pads as TensorFlow's "same" does, which at stride 2 puts the odd pixel after.
torch::Tensor convolveSame(const torch::Tensor& maps, const torch::Tensor& weight, const torch::Tensor& bias,
                           int stride);

struct CapsuleShape {
    int kernel = 5;
    int stride = 1;
    int types = 1;
    int atoms = 16;
};

/// Convolutional capsules with locally connected routing (LaLonde et al. 2020). One convolution, shared by all child
/// types, gives each child's vote for each parent type.
class CapsuleLayer : public torch::nn::Module {
public:
    CapsuleLayer(int childAtoms, CapsuleShape shape, int iterations);

    [[nodiscard]] torch::Tensor forward(const torch::Tensor& children) const;

private:
    CapsuleShape m_shape;
    int m_iterations;
    torch::Tensor m_weight;
    torch::Tensor m_bias;
};

} // namespace enteron
