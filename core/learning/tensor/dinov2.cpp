#include "learning/tensor/encoder.h"

#include <torch/nn/modules/linear.h>
#include <torch/nn/modules/normalization.h>

namespace enteron {
namespace {

constexpr std::int64_t patchSide = 14;
constexpr std::int64_t pretrainedGrid = 37;
constexpr std::int64_t headWidth = 64;
constexpr int depth = 12;

torch::nn::LayerNorm layerNorm(std::int64_t width) {
    return torch::nn::LayerNorm(torch::nn::LayerNormOptions({width}).eps(1e-6));
}

class Block final : public torch::nn::Module {
public:
    explicit Block(std::int64_t width)
        : m_attentionNorm(register_module("norm1", layerNorm(width))),
          m_queryKeyValue(child(*this, "attn").register_module("qkv", torch::nn::Linear(width, 3 * width))),
          m_projection(child(*this, "attn").register_module("proj", torch::nn::Linear(width, width))),
          m_attentionGain(child(*this, "ls1").register_parameter("gamma", torch::ones({width}))),
          m_hiddenNorm(register_module("norm2", layerNorm(width))),
          m_widen(child(*this, "mlp").register_module("fc1", torch::nn::Linear(width, 4 * width))),
          m_narrow(child(*this, "mlp").register_module("fc2", torch::nn::Linear(4 * width, width))),
          m_hiddenGain(child(*this, "ls2").register_parameter("gamma", torch::ones({width}))) {}

    torch::Tensor forward(const torch::Tensor& tokens) {
        const torch::Tensor heads =
            m_queryKeyValue(m_attentionNorm(tokens)).unflatten(2, {3, -1, headWidth}).transpose(1, 3);
        const std::vector<torch::Tensor> parts = heads.unbind(2);
        const torch::Tensor attended = torch::scaled_dot_product_attention(parts[0], parts[1], parts[2]);
        const torch::Tensor mixed =
            torch::addcmul(tokens, m_projection(attended.transpose(1, 2).flatten(2)), m_attentionGain);
        return torch::addcmul(mixed, m_narrow(torch::gelu(m_widen(m_hiddenNorm(mixed)))), m_hiddenGain);
    }

private:
    torch::nn::LayerNorm m_attentionNorm;
    torch::nn::Linear m_queryKeyValue;
    torch::nn::Linear m_projection;
    torch::Tensor m_attentionGain;
    torch::nn::LayerNorm m_hiddenNorm;
    torch::nn::Linear m_widen;
    torch::nn::Linear m_narrow;
    torch::Tensor m_hiddenGain;
};

class DinoV2 final : public CellEncoder {
public:
    explicit DinoV2(int width)
        : m_classToken(register_parameter("cls_token", torch::zeros({1, 1, width}))),
          m_positions(
              register_parameter("pos_embed", 0.02 * torch::randn({1, 1 + pretrainedGrid * pretrainedGrid, width}))),
          m_embed(child(*this, "patch_embed")
                      .register_module(
                          "proj", torch::nn::Conv2d(torch::nn::Conv2dOptions(3, width, patchSide).stride(patchSide)))),
          m_norm(register_module("norm", layerNorm(width))),
          m_shared(*this, "shared_conv", "shared_bn", {width, sharedWidth}, Activation::Relu) {
        for (int i = 0; i < depth; ++i) {
            m_blocks.push_back(
                child(*this, "blocks").register_module(std::to_string(i), std::make_shared<Block>(width)));
        }
    }

    torch::Tensor spatialMap(const torch::Tensor& pictures) override {
        const std::int64_t grid = (pictures.size(2) + patchSide - 1) / patchSide;
        const torch::Tensor patches =
            (m_embed(resized(pictures, grid * patchSide)) + positionsOn(grid)).flatten(2).transpose(1, 2);
        const torch::Tensor first = m_classToken + m_positions.slice(1, 0, 1);
        torch::Tensor tokens = torch::cat({first.expand({pictures.size(0), -1, -1}), patches}, 1);
        for (const auto& block : m_blocks) {
            tokens = block->forward(tokens);
        }
        return m_shared(m_norm(tokens.slice(1, 1)).unflatten(1, {grid, grid}).permute({0, 3, 1, 2}));
    }

    /// A transformer forgets what it was pretrained on at the rate that suits new layers, and its first blocks most.
    [[nodiscard]] double rateShare(const std::string& parameter) const override {
        if (parameter.starts_with("shared")) {
            return 1;
        }
        int block = parameter.starts_with("norm") ? depth - 1 : -1;
        if (parameter.starts_with("blocks.")) {
            block = std::stoi(parameter.substr(parameter.find('.') + 1));
        }
        return 0.1 * std::pow(0.8, depth - 1 - block);
    }

    void freezeEarlyLayers() override {}
    void freeze(torch::ScalarType type) override { m_shared.freeze(type); }

private:
    [[nodiscard]] torch::Tensor positionsOn(std::int64_t grid) const {
        const torch::Tensor map =
            m_positions.slice(1, 1).unflatten(1, {pretrainedGrid, pretrainedGrid}).permute({0, 3, 1, 2});
        return torch::adaptive_avg_pool2d(map, {grid, grid});
    }

    torch::Tensor m_classToken;
    torch::Tensor m_positions;
    torch::nn::Conv2d m_embed;
    std::vector<std::shared_ptr<Block>> m_blocks;
    torch::nn::LayerNorm m_norm;
    ConvUnit m_shared;
};

} // namespace

std::shared_ptr<Encoder> makeDinoV2(int width) {
    return std::make_shared<DinoV2>(width);
}

} // namespace enteron
