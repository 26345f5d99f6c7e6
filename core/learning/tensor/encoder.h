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
    /// The share of the learning rate at which a parameter learns.
    [[nodiscard]] virtual double rateShare(const std::string& /*parameter*/) const { return 1; }
};

/// A pretrained encoder with a new last layer, named "shared", each of whose cells the heads can read.
class CellEncoder : public Encoder {
public:
    /// The maximum keeps a lesion that fills one cell from being averaged away.
    torch::Tensor features(const torch::Tensor& map) final {
        const torch::Tensor cells = SqueezeExcite::positions(map);
        return torch::dropout((cells.mean(1) + cells.amax(1)) / 2, 0.1, is_training());
    }

    [[nodiscard]] int featureCount() const final { return sharedWidth; }

    void loadPretrained(const NamedTensors& weights) final {
        NamedTensors state = stateOf(*this);
        std::erase_if(state, [](const auto& item) { return item.first.starts_with("shared"); });
        assignState(state, weights);
    }

protected:
    static constexpr int sharedWidth = 128;
};

/// Is made if it is not there yet. Such modules only give tensors their published names.
inline torch::nn::Module& child(torch::nn::Module& parent, const std::string& name) {
    const auto children = parent.named_children();
    const auto* existing = children.find(name);
    return existing != nullptr ? **existing : *parent.register_module(name, std::make_shared<torch::nn::Module>());
}

/// N × channels × side × side.
inline torch::Tensor resized(const torch::Tensor& pictures, std::int64_t side) {
    return pictures.size(2) == side ? pictures : torch::upsample_bilinear2d(pictures, {side, side}, false);
}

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

/// A vision transformer, with the tensor names of timm's DINOv2 models. It is too slow for a study on the CPU, and
/// makes a good teacher.
std::shared_ptr<Encoder> makeDinoV2(int width);

} // namespace enteron
