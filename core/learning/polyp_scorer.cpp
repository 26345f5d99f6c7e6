#include "learning/polyp_scorer.h"

#include "learning/tensor/dcaps.h"

namespace enteron {
namespace {

constexpr std::int64_t largestFeature = 128;

std::vector<float> valuesOf(const torch::Tensor& tensor) {
    const torch::Tensor plain = tensor.cpu().contiguous();
    return {plain.const_data_ptr<float>(), plain.const_data_ptr<float>() + plain.numel()};
}

/// Flips the four pictures of a batch each its own way. Doing it twice undoes it.
torch::Tensor flippedFourWays(const torch::Tensor& four) {
    return torch::stack({four[0], four[1].flip(0), four[2].flip(1), four[3].flip({0, 1})});
}

} // namespace

PolypScorer::PolypScorer(const std::filesystem::path& modelFile, Device device)
    : m_card(readPolypCard(modelFile)), m_device(device), m_network(std::make_shared<DCaps>(m_card.architecture)) {
    assignState(stateOf(*m_network), readTensors(modelFile));
    m_network->to(torchDevice(device));
    m_network->eval();
    if (Encoder* stem = m_network->pretrainedStem()) {
        stem->freeze();
    }
}

PolypScore PolypScorer::score(std::span<const std::uint8_t> picture) const {
    const c10::InferenceMode inference;
    const InputSize size = m_card.architecture.input;
    TORCH_CHECK(picture.size() == size.bytes(), "not a model input");
    const torch::Tensor bytes = torch::empty({1, size.height, size.width, 3}, torch::kUInt8);
    std::ranges::copy(picture, bytes.data_ptr<std::uint8_t>());

    const DCaps::Output output =
        m_network->forward(flippedFourWays(bytes.to(torchDevice(m_device)).expand({4, -1, -1, -1})));
    const torch::Tensor probability = output.probability();
    const auto logit = probability.logit().mean().item<double>();
    if (!std::isfinite(logit)) {
        throw std::runtime_error("The model's scores are not numbers: its weights are damaged.");
    }
    const torch::Tensor direction = (output.vector / probability.unsqueeze(1)).view({4, 1, 1, -1});
    const torch::Tensor evidence = flippedFourWays((output.grid * direction).sum(-1)).mean(0).clamp(0, 1);
    const torch::Tensor feature = output.features.mean(0, true);
    return {.logit = logit,
            .evidence = valuesOf(evidence),
            .evidenceColumns = static_cast<int>(evidence.size(1)),
            .feature = valuesOf(torch::adaptive_avg_pool1d(feature, std::min(largestFeature, feature.size(1))))};
}

} // namespace enteron
