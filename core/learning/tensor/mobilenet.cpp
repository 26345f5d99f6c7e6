#include "learning/tensor/conv_unit.h"
#include "learning/tensor/encoder.h"

#include <list>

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
constexpr int sharedWidth = 128;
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

torch::nn::Module& child(torch::nn::Module& parent, const std::string& name) {
    const auto children = parent.named_children();
    const auto* existing = children.find(name);
    return existing != nullptr ? **existing : *parent.register_module(name, std::make_shared<torch::nn::Module>());
}

torch::nn::Module& nextBlock(torch::nn::Module& network, int stage) {
    torch::nn::Module& blocks = child(child(network, "blocks"), std::to_string(stage));
    return child(blocks, std::to_string(blocks.children().size()));
}

/// Height and width as one axis before the channels, which is how channels-last memory lies.
torch::Tensor positions(const torch::Tensor& map) {
    return map.permute({0, 2, 3, 1}).flatten(1, 2);
}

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

private:
    static torch::Tensor dense(const torch::nn::Conv2d& layer, const torch::Tensor& input) {
        return torch::linear(input, layer->weight.flatten(1), layer->bias);
    }

    torch::nn::Conv2d m_reduce;
    torch::nn::Conv2d m_expand;
};

class InvertedResidual {
public:
    InvertedResidual(torch::nn::Module& owner, int in, const BlockShape& shape)
        : m_stage(shape.stage), m_hasShortcut(shape.stride == 1 && in == shape.out),
          m_depthwise(owner, "conv_dw", expands(in, shape) ? "bn2" : "bn1",
                      {shape.expanded, shape.expanded, shape.kernel, shape.stride, shape.expanded}, shape.activation),
          m_project(owner, expands(in, shape) ? "conv_pwl" : "conv_pw", expands(in, shape) ? "bn3" : "bn2",
                    {shape.expanded, shape.out}, Activation::None) {
        if (expands(in, shape)) {
            m_expand.emplace(owner, "conv_pw", "bn1", ConvShape{in, shape.expanded}, shape.activation);
        }
        if (shape.squeezed > 0) {
            m_gate.emplace(child(owner, "se"), shape.expanded, shape.squeezed);
        }
    }

    /// `skipChance` is stochastic depth: the chance that a picture takes the shortcut alone.
    torch::Tensor operator()(const torch::Tensor& input, double skipChance) {
        torch::Tensor map = m_depthwise(m_expand ? (*m_expand)(input) : input);
        if (m_gate) {
            map = (*m_gate)(map);
        }
        if (m_hasShortcut && skipChance > 0) {
            const torch::Tensor kept = torch::ones({input.size(0), 1, 1, 1}, input.options());
            return torch::addcmul(input, m_project(map), torch::dropout(kept, skipChance, true));
        }
        return m_project(map, m_hasShortcut ? input : torch::Tensor());
    }

    void freeze() {
        if (m_expand) {
            m_expand->freeze();
        }
        m_depthwise.freeze();
        m_project.freeze();
    }

    [[nodiscard]] bool isEarly() const { return m_stage < earlyStages; }

private:
    static bool expands(int in, const BlockShape& shape) { return in != shape.expanded; }

    int m_stage;
    bool m_hasShortcut;
    std::optional<ConvUnit> m_expand;
    ConvUnit m_depthwise;
    std::optional<SqueezeExcite> m_gate;
    ConvUnit m_project;
};

class MobileNetV3 final : public Encoder {
public:
    MobileNetV3() {
        int in = stemWidth;
        for (const BlockShape& shape : blockShapes) {
            m_blocks.emplace_back(nextBlock(*this, shape.stage), in, shape);
            in = shape.out;
        }
    }

    torch::Tensor spatialMap(const torch::Tensor& pictures) override {
        torch::Tensor map = m_stem(pictures);
        for (InvertedResidual& block : m_blocks) {
            map = block(map, is_training() && !block.isEarly() ? 0.1 : 0.0);
        }
        return m_shared(m_final(map));
    }

    /// The maximum keeps a lesion that fills one cell from being averaged away.
    torch::Tensor features(const torch::Tensor& map) override {
        const torch::Tensor cells = positions(map);
        return torch::dropout((cells.mean(1) + cells.amax(1)) / 2, 0.1, is_training());
    }

    [[nodiscard]] int featureCount() const override { return sharedWidth; }

    void loadPretrained(const NamedTensors& weights) override {
        NamedTensors state = stateOf(*this);
        std::erase_if(state, [](const auto& item) { return item.first.starts_with("shared"); });
        assignState(state, weights);
    }

    void freezeEarlyLayers() override {
        m_stem.freeze();
        for (InvertedResidual& block : m_blocks) {
            if (block.isEarly()) {
                block.freeze();
            }
        }
    }

    void freeze() override {
        for (ConvUnit* unit : {&m_stem, &m_final, &m_shared}) {
            unit->freeze();
        }
        std::ranges::for_each(m_blocks, &InvertedResidual::freeze);
    }

private:
    ConvUnit m_stem{*this, "conv_stem", "bn1", {.in = 3, .out = stemWidth, .kernel = 3, .stride = 2}, hardSwish};
    std::list<InvertedResidual> m_blocks;
    ConvUnit m_final{
        nextBlock(*this, blockShapes.back().stage + 1), "conv", "bn1", {blockShapes.back().out, finalWidth}, hardSwish};
    ConvUnit m_shared{*this, "shared_conv", "shared_bn", {finalWidth, sharedWidth}, relu};
};

} // namespace

std::shared_ptr<Encoder> makeMobileNetV3() {
    return std::make_shared<MobileNetV3>();
}

} // namespace enteron
