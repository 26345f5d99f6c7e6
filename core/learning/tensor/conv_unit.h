#pragma once

#include <torch/nn/modules/batchnorm.h>
#include <torch/nn/modules/conv.h>

#include <mutex>

namespace enteron {

enum class Activation : std::uint8_t { None, Relu, HardSwish };

struct ConvShape {
    int in = 0;
    int out = 0;
    int kernel = 1;
    int stride = 1;
    int groups = 1;
    /// Half the kernel unless given.
    int padding = kernel / 2;
};

/// A convolution with its normalisation and activation. Networks are described once, in these units;
/// freezing a unit derives the folded, fused form that inference runs.
class ConvUnit {
public:
    /// Registers the layers with `owner` under these names. With no `normName` the convolution has a bias instead.
    ConvUnit(torch::nn::Module& owner, const std::string& convName, const std::string& normName, ConvShape shape,
             Activation activation);

    /// `residual`, if defined, is added before the activation.
    torch::Tensor operator()(const torch::Tensor& input, const torch::Tensor& residual = {});

    /// Fixes the weights as they are now, on the device where they are. After it the unit is safe to share between
    /// threads.
    void freeze(torch::ScalarType type = torch::kFloat32);

    [[nodiscard]] const ConvShape& shape() const { return m_shape; }
    [[nodiscard]] Activation activation() const { return m_activation; }
    /// Once it is frozen.
    [[nodiscard]] const torch::Tensor& foldedWeight() const { return m_foldedWeight; }
    [[nodiscard]] const torch::Tensor& foldedBias() const { return m_foldedBias; }

private:
    torch::Tensor convolve(const torch::Tensor& input);
    [[nodiscard]] torch::Tensor asMatrixProduct(const torch::Tensor& input, const torch::Tensor& residual) const;
    torch::Tensor fusedOnCpu(const torch::Tensor& input, const torch::Tensor& residual);

    ConvShape m_shape;
    Activation m_activation;
    torch::nn::Conv2d m_conv{nullptr};
    torch::nn::BatchNorm2d m_norm{nullptr};
    torch::Tensor m_foldedWeight;
    torch::Tensor m_foldedBias;
    torch::Tensor m_packedWeight;
    std::once_flag m_packed;
};

} // namespace enteron
