#include "learning/tensor/encoder.h"

namespace enteron {
namespace {

struct BlockShape {
    int stage;
    int kernel;
    int stride;
    int expanded;
    int out;
    /// Width of the squeeze-and-excite gate; 0 for none.
    int squeezed;
    Activation activation;
};

constexpr auto relu = Activation::Relu;
constexpr auto hardSwish = Activation::HardSwish;
constexpr int stemWidth = 16;
constexpr int finalWidth = 960;
constexpr int earlyStages = 2;
constexpr std::array<BlockShape, 15> blockShapes{{
    {0, 3, 1, 16, 16, 0, relu},
    {1, 3, 2, 64, 24, 0, relu},
    {1, 3, 1, 72, 24, 0, relu},
    {2, 5, 2, 72, 40, 24, relu},
    {2, 5, 1, 120, 40, 32, relu},
    {2, 5, 1, 120, 40, 32, relu},
    {3, 3, 2, 240, 80, 0, hardSwish},
    {3, 3, 1, 200, 80, 0, hardSwish},
    {3, 3, 1, 184, 80, 0, hardSwish},
    {3, 3, 1, 184, 80, 0, hardSwish},
    {4, 3, 1, 480, 112, 120, hardSwish},
    {4, 3, 1, 672, 112, 168, hardSwish},
    {5, 5, 2, 672, 160, 168, hardSwish},
    {5, 5, 1, 960, 160, 240, hardSwish},
    {5, 5, 1, 960, 160, 240, hardSwish},
}};

torch::nn::Module& nextBlock(torch::nn::Module& network, int stage) {
    torch::nn::Module& blocks = child(child(network, "blocks"), std::to_string(stage));
    return child(blocks, std::to_string(blocks.children().size()));
}

class MobileNetV3 final : public CellEncoder {
public:
    MobileNetV3() {
        add(*this, "conv_stem", "bn1", {.in = 3, .out = stemWidth, .kernel = 3, .stride = 2}, hardSwish).isEarly = true;
        int in = stemWidth;
        for (const BlockShape& shape : blockShapes) {
            addInvertedResidual(nextBlock(*this, shape.stage), in, shape);
            in = shape.out;
        }
        add(nextBlock(*this, blockShapes.back().stage + 1), "conv", "bn1", {in, finalWidth}, hardSwish);
        add(*this, "shared_conv", "shared_bn", {finalWidth, sharedWidth}, relu);
    }

    [[nodiscard]] std::span<const Layer> chain() const override { return m_chain; }

    torch::Tensor spatialMap(const torch::Tensor& pictures) override {
        return runChain(m_chain, pictures, is_training() ? 0.1 : 0);
    }

    void freezeEarlyLayers() override {
        for (const Layer& layer : m_chain) {
            if (layer.isEarly) {
                layer.unit->freeze();
            }
        }
    }

    void freeze(torch::ScalarType type) override {
        for (const Layer& layer : m_chain) {
            layer.unit->freeze(type);
        }
    }

private:
    Layer& add(torch::nn::Module& owner, const std::string& conv, const std::string& norm, ConvShape shape,
               Activation activation) {
        return m_chain.emplace_back(Layer{std::make_unique<ConvUnit>(owner, conv, norm, shape, activation)});
    }

    void addInvertedResidual(torch::nn::Module& owner, int in, const BlockShape& shape) {
        const std::size_t first = m_chain.size();
        const bool expands = in != shape.expanded;
        if (expands) {
            add(owner, "conv_pw", "bn1", {in, shape.expanded}, shape.activation);
        }
        Layer& depthwise =
            add(owner, "conv_dw", expands ? "bn2" : "bn1",
                {shape.expanded, shape.expanded, shape.kernel, shape.stride, shape.expanded}, shape.activation);
        if (shape.squeezed > 0) {
            depthwise.gate.emplace(child(owner, "se"), shape.expanded, shape.squeezed);
        }
        add(owner, expands ? "conv_pwl" : "conv_pw", expands ? "bn3" : "bn2", {shape.expanded, shape.out},
            Activation::None);
        m_chain[first].opensShortcut = m_chain.back().closesShortcut = shape.stride == 1 && in == shape.out;
        for (Layer& layer : std::span(m_chain).subspan(first)) {
            layer.isEarly = shape.stage < earlyStages;
        }
    }

    std::vector<Layer> m_chain;
};

} // namespace

std::shared_ptr<Encoder> makeMobileNetV3() {
    return std::make_shared<MobileNetV3>();
}

} // namespace enteron
