#include "learning/tensor/dcaps.h"
#include "learning/failure.h"

#include <format>

namespace enteron {
namespace {

constexpr int outputAtoms = 16;
constexpr int paperStemWidth = 16;
/// The decoder draws a picture 64 times the size of its seed.
constexpr int sideUnit = 64;

constexpr std::array<CapsuleShape, 7> paperLayers{
    {{5, 2, 2, 16}, {5, 1, 4, 16}, {5, 2, 4, 32}, {5, 1, 8, 32}, {5, 2, 8, 64}, {5, 1, 8, 32}, {5, 2, 1, outputAtoms}}};
/// A pretrained stem already sees the whole picture, on a small grid.
constexpr std::array<CapsuleShape, 4> layersOnPretrainedStem{
    {{1, 1, 4, 32}, {3, 1, 4, 32}, {3, 1, 4, 32}, {1, 1, 1, outputAtoms}}};

void requireUsable(const PolypArchitecture& architecture) {
    if (architecture.stem != "dcaps" && architecture.stem != "mobilenetv3") {
        throw failure(translate("Learning", "There is no polyp network named \"{}\"."), architecture.stem);
    }
    const int unit = architecture.stem == "dcaps" || architecture.decoder ? sideUnit : sideUnit / 2;
    for (const int side : {architecture.input.width, architecture.input.height}) {
        if (side < sideUnit || side > 1024 || side % unit != 0) {
            throw failure(translate("Learning", "The input's sides must be multiples of {}, from 64 to 1024."), unit);
        }
    }
    if (architecture.routingIterations < 1) {
        throw failure(translate("Learning", "Routing takes at least one iteration."));
    }
}

torch::nn::ConvTranspose2dOptions eightfold(int in, int out) {
    return torch::nn::ConvTranspose2dOptions(in, out, 5).stride(8).output_padding(3);
}

/// The bias is added apart, as oneDNN takes longer for its gradient than for the weights'.
torch::Tensor enlarged(const torch::nn::ConvTranspose2d& layer, const torch::Tensor& maps) {
    const auto& options = layer->options;
    const torch::Tensor sums =
        torch::conv_transpose2d(maps, layer->weight, {}, options.stride(), 0, options.output_padding());
    return sums.add_(layer->bias.to(sums.dtype()).view({-1, 1, 1})).relu_();
}

} // namespace

torch::Tensor scaledToOwnRange(const torch::Tensor& pictures) {
    const torch::Tensor values = pictures.is_floating_point() ? pictures : pictures.to(torch::kFloat32);
    const torch::Tensor lowest = values.amin({1, 2, 3}, true);
    const torch::Tensor range = (values.amax({1, 2, 3}, true) - lowest).clamp_min(1e-6);
    return ((values - lowest) * (2 / range) - 1).permute({0, 3, 1, 2});
}

DCaps::DCaps(const PolypArchitecture& architecture) {
    requireUsable(architecture);
    std::span<const CapsuleShape> shapes = paperLayers;
    int atoms = paperStemWidth;
    if (architecture.stem == "dcaps") {
        m_convolution = register_module("convolution", torch::nn::Conv2d(3, paperStemWidth, 5));
        torch::nn::init::kaiming_normal_(m_convolution->weight);
    } else {
        m_encoder = register_module("encoder", makeMobileNetV3());
        shapes = layersOnPretrainedStem;
        atoms = m_encoder->featureCount();
    }
    for (const CapsuleShape& shape : shapes) {
        // The primary capsules have one child type, and are not routed.
        const int iterations = m_layers.empty() ? 1 : architecture.routingIterations;
        m_layers.push_back(register_module(std::format("capsules{}", m_layers.size()),
                                           std::make_shared<CapsuleLayer>(atoms, shape, iterations)));
        atoms = shape.atoms;
    }
}

DCaps::Output DCaps::forward(const torch::Tensor& pictures) {
    const torch::Tensor map =
        m_encoder ? m_encoder->spatialMap(normalised(pictures))
                  : convolveSame(scaledToOwnRange(pictures), m_convolution->weight, m_convolution->bias, 2).relu();
    torch::Tensor capsules = map.permute({0, 2, 3, 1}).unsqueeze(1);
    for (const auto& layer : std::span(m_layers).first(m_layers.size() - 1)) {
        capsules = layer->forward(capsules);
    }
    const torch::Tensor output = m_layers.back()->forward(capsules);
    return {.grid = output.squeeze(1),
            .vector = capsuleAveragePool(output).squeeze(1),
            .features = capsuleAveragePool(capsules).flatten(1)};
}

ReconstructionDecoder::ReconstructionDecoder(InputSize size)
    : m_seed{size.width / sideUnit, size.height / sideUnit},
      m_dense(register_module("dense", torch::nn::Linear(outputAtoms, m_seed.width * m_seed.height))),
      m_first(register_module("first", torch::nn::ConvTranspose2d(eightfold(1, 128)))),
      m_second(register_module("second", torch::nn::ConvTranspose2d(eightfold(128, 64)))),
      m_colour(register_module("colour", torch::nn::Conv2d(torch::nn::Conv2dOptions(64, 3, 3).padding(1)))) {}

torch::Tensor ReconstructionDecoder::forward(const torch::Tensor& vectors) {
    const torch::Tensor seed = m_dense(vectors).relu().view({-1, 1, m_seed.height, m_seed.width});
    return m_colour(enlarged(m_second, enlarged(m_first, seed).contiguous(torch::MemoryFormat::ChannelsLast))).tanh();
}

torch::Tensor ReconstructionDecoder::loss(const torch::Tensor& vectors, const torch::Tensor& labels,
                                          const torch::Tensor& pictures) {
    return torch::l1_loss(forward(vectors * labels.unsqueeze(1)), scaledToOwnRange(pictures));
}

} // namespace enteron
