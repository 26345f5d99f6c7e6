#pragma once

#include "learning/tensor/conv_unit.h"

#include <span>

namespace enteron {

/// Weighs each channel of a map by what all the channels hold.
class SqueezeExcite {
public:
    SqueezeExcite(torch::nn::Module& owner, int channels, int squeezed)
        : m_reduce(owner.register_module("conv_reduce", torch::nn::Conv2d(channels, squeezed, 1))),
          m_expand(owner.register_module("conv_expand", torch::nn::Conv2d(squeezed, channels, 1))) {}

    torch::Tensor operator()(const torch::Tensor& map) const {
        const torch::Tensor hidden = dense(m_reduce, positions(map).mean(1)).relu_();
        const torch::Tensor gate = torch::hardsigmoid(dense(m_expand, hidden)).unsqueeze(2).unsqueeze(3);
        return torch::GradMode::is_enabled() ? map * gate : map.mul_(gate);
    }

    [[nodiscard]] const torch::nn::Conv2d& reduce() const { return m_reduce; }
    [[nodiscard]] const torch::nn::Conv2d& expand() const { return m_expand; }

    /// Height and width as one axis before the channels, which is how channels-last memory lies.
    static torch::Tensor positions(const torch::Tensor& map) { return map.permute({0, 2, 3, 1}).flatten(1, 2); }

private:
    static torch::Tensor dense(const torch::nn::Conv2d& layer, const torch::Tensor& input) {
        return torch::linear(input, layer->weight.flatten(1), layer->bias);
    }

    torch::nn::Conv2d m_reduce;
    torch::nn::Conv2d m_expand;
};

/// One step of an encoder that is a chain. Training, inference and the int8 form all follow the same chain.
struct Layer {
    std::unique_ptr<ConvUnit> unit;
    /// After the unit.
    std::optional<SqueezeExcite> gate;
    /// Its input is the shortcut that a later layer adds to its output.
    bool opensShortcut = false;
    bool closesShortcut = false;
    /// At full resolution, where the pretrained filters are general and cost most to train.
    bool isEarly = false;
};

/// Is shown each map that the chain computes, in order: a layer's output, then what its gate makes of that.
using MapObserver = std::function<void(const torch::Tensor&)>;

/// `skipChance` is stochastic depth: the chance that a picture takes a later layer's shortcut alone.
torch::Tensor runChain(std::span<const Layer> chain, torch::Tensor map, double skipChance = 0,
                       const MapObserver& observe = {});

} // namespace enteron
