#pragma once

#include "learning/device.h"
#include "learning/tensor/layer.h"
#include "learning/tensor/safetensors.h"

namespace enteron {

/// The convolutional part of a network, which all its tasks share.
class Encoder : public torch::nn::Module {
public:
    /// Normalised pictures to the last spatial map, from which heat maps can be drawn.
    virtual torch::Tensor spatialMap(const torch::Tensor& pictures) = 0;
    /// That map to one vector for each picture, which the heads read.
    virtual torch::Tensor features(const torch::Tensor& map) = 0;
    [[nodiscard]] virtual int featureCount() const = 0;

    /// Empty unless spatialMap() is a chain of layers.
    [[nodiscard]] virtual std::span<const Layer> chain() const { return {}; }

    virtual void loadPretrained(const NamedTensors& weights) = 0;
    /// Freezes the full-resolution layers, whose pretrained filters are general and cost most to train.
    virtual void freezeEarlyLayers() = 0;
    /// Leaves those filters as they were pretrained. Their gradients are half the cost of a step on the CPU.
    void keepDepthwiseFilters() {
        for (const torch::Tensor& weight : parameters()) {
            weight.set_requires_grad(weight.dim() < 4 || weight.size(1) > 1);
        }
    }
    virtual void freeze(torch::ScalarType type) = 0;
};

/// N × H × W × 3 pictures from 0 to 255, of any type, as an encoder takes them: channels-last, with ImageNet's means
/// and deviations.
inline torch::Tensor normalised(const torch::Tensor& pictures) {
    const torch::Tensor mean = torch::tensor({0.485F, 0.456F, 0.406F});
    const torch::Tensor deviation = torch::tensor({0.229F, 0.224F, 0.225F});
    // Repeated along a row of pixels, so that the arithmetic vectorises.
    const auto alongRow = [&](const torch::Tensor& colour) {
        return colour.repeat({pictures.size(2)}).to(pictures.device());
    };
    return torch::addcmul(alongRow(-mean / deviation), pictures.flatten(2).to(torch::kFloat32),
                          alongRow(1 / (255 * deviation)))
        .view(pictures.sizes())
        .permute({0, 3, 1, 2});
}

inline torch::Device torchDevice(Device device) {
    return device == Device::Cuda ? torch::kCUDA : torch::kCPU;
}

inline torch::Device deviceOf(const torch::nn::Module& module) {
    return module.parameters().front().device();
}

/// AlexNet up to FC2, as in Vats et al.
std::shared_ptr<Encoder> makeAlexNet();

/// MobileNetV3-Large, with the tensor names of timm's mobilenetv3_large_100.
std::shared_ptr<Encoder> makeMobileNetV3();

} // namespace enteron
