#include "learning/tensor/conv_unit.h"
#include "learning/tensor/encoder.h"

#include <torch/nn/modules/linear.h>

namespace enteron {
namespace {

class AlexNet final : public Encoder {
public:
    AlexNet()
        : m_conv1(*this, "conv1", "", {.in = 3, .out = 64, .kernel = 11, .stride = 4, .padding = 2}, Activation::Relu),
          m_conv2(*this, "conv2", "", {.in = 64, .out = 192, .kernel = 5}, Activation::Relu),
          m_conv3(*this, "conv3", "", {.in = 192, .out = 384, .kernel = 3}, Activation::Relu),
          m_conv4(*this, "conv4", "", {.in = 384, .out = 256, .kernel = 3}, Activation::Relu),
          m_conv5(*this, "conv5", "", {.in = 256, .out = 256, .kernel = 3}, Activation::Relu) {}

    torch::Tensor spatialMap(const torch::Tensor& pictures) override {
        return m_conv5(m_conv4(m_conv3(pool(m_conv2(pool(m_conv1(pictures)))))));
    }

    torch::Tensor features(const torch::Tensor& map) override {
        const torch::Tensor grid = torch::adaptive_avg_pool2d(pool(map), {gridSide, gridSide}).flatten(1);
        const torch::Tensor hidden = m_fc1(torch::dropout(grid, 0.5, is_training())).relu();
        return m_fc2(torch::dropout(hidden, 0.5, is_training())).relu();
    }

    [[nodiscard]] int featureCount() const override { return width; }

    void loadPretrained(const NamedTensors& weights) override { assignState(stateOf(*this), weights); }

    void freezeEarlyLayers() override { m_conv1.freeze(); }

    void freeze(torch::ScalarType type) override {
        for (ConvUnit* unit : {&m_conv1, &m_conv2, &m_conv3, &m_conv4, &m_conv5}) {
            unit->freeze(type);
        }
    }

private:
    static constexpr int gridSide = 6;
    static constexpr int width = 4096;

    static torch::Tensor pool(const torch::Tensor& map) { return torch::max_pool2d(map, 3, 2); }

    ConvUnit m_conv1;
    ConvUnit m_conv2;
    ConvUnit m_conv3;
    ConvUnit m_conv4;
    ConvUnit m_conv5;
    torch::nn::Linear m_fc1 = register_module("fc1", torch::nn::Linear(256 * gridSide * gridSide, width));
    torch::nn::Linear m_fc2 = register_module("fc2", torch::nn::Linear(width, width));
};

} // namespace

std::shared_ptr<Encoder> makeAlexNet() {
    return std::make_shared<AlexNet>();
}

} // namespace enteron
