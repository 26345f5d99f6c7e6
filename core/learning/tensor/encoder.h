#pragma once

#include "learning/tensor/safetensors.h"

namespace enteron {

/// The part of a capsule network that all tasks share.
class Encoder : public torch::nn::Module {
public:
    /// Normalised pictures to the last spatial map, from which heat maps can be drawn.
    virtual torch::Tensor spatialMap(const torch::Tensor& pictures) = 0;
    /// That map to one vector for each picture, which the heads read.
    virtual torch::Tensor features(const torch::Tensor& map) = 0;
    [[nodiscard]] virtual int featureCount() const = 0;

    virtual void loadPretrained(const NamedTensors& weights) = 0;
    /// Freezes the full-resolution layers, whose pretrained filters are general and cost most to train.
    virtual void freezeEarlyLayers() = 0;
    virtual void freeze() = 0;
};

/// AlexNet up to FC2, as in Vats et al.
std::shared_ptr<Encoder> makeAlexNet();

/// MobileNetV3-Large, with the tensor names of timm's mobilenetv3_large_100.
std::shared_ptr<Encoder> makeMobileNetV3();

} // namespace enteron
