#include "learning/capsule_scorer.h"

#include "learning/tensor/capsule_network.h"

namespace enteron {
namespace {

std::vector<float> rowOf(const torch::Tensor& matrix, std::int64_t row) {
    const float* first = matrix.const_data_ptr<float>() + row * matrix.size(1);
    return {first, first + matrix.size(1)};
}

/// The weights are packed, and the kernels compiled, for one shape.
torch::Tensor fullBatch(const CapsuleScorer& scorer, std::span<const std::uint8_t> pictures) {
    const int side = scorer.card().architecture.inputSide;
    const torch::Tensor batch = torch::empty({scorer.batchSize(), side, side, 3}, torch::kUInt8);
    TORCH_CHECK(pictures.size() <= batch.nbytes() && pictures.size() % InputSize{side}.bytes() == 0,
                "not a batch of model inputs");
    const std::span bytes(batch.data_ptr<std::uint8_t>(), batch.nbytes());
    std::fill(std::ranges::copy(pictures, bytes.begin()).out, bytes.end(), 0);
    return batch.to(torchDevice(scorer.device()));
}

} // namespace

CapsuleScorer::CapsuleScorer(const std::filesystem::path& modelFile, Device device)
    : m_card(readModelCard(modelFile)), m_device(device),
      m_network(std::make_shared<CapsuleNetwork>(m_card.architecture)) {
    assignState(stateOf(*m_network), readTensors(modelFile));
    m_network->to(torchDevice(device));
    m_network->eval();
    m_network->encoder().freeze();
}

int CapsuleScorer::batchSize() const {
    // On the CPU a batch's feature maps should stay in the cache.
    return m_device == Device::Cuda ? 64 : 4;
}

std::vector<PictureScore> CapsuleScorer::score(std::span<const std::uint8_t> pictures) const {
    const c10::InferenceMode inference;
    const auto count = static_cast<std::int64_t>(pictures.size() / InputSize{m_card.architecture.inputSide}.bytes());
    const CapsuleNetwork::Output output = m_network->forward(fullBatch(*this, pictures));
    const torch::Tensor features = output.features.cpu().contiguous();
    const torch::Tensor pathology = output.logits.front().cpu().contiguous();
    if (!pathology.isfinite().all().item<bool>()) {
        throw std::runtime_error("The model's scores are not numbers: its weights are damaged.");
    }
    std::vector<PictureScore> scores;
    scores.reserve(count);
    for (std::int64_t i = 0; i < count; ++i) {
        scores.push_back({.logits = rowOf(pathology, i), .feature = rowOf(features, i)});
    }
    return scores;
}

LesionMap CapsuleScorer::locate(std::span<const std::uint8_t> picture) const {
    const c10::InferenceMode inference;
    const CapsuleNetwork::Output output = m_network->forward(fullBatch(*this, picture));
    if (!canLocate()) {
        throw std::runtime_error("This model cannot show where it sees a lesion.");
    }
    const torch::Tensor odds = m_network->lesionOdds(output.map).flatten(1).cpu().contiguous();
    return {rowOf(odds, 0), static_cast<int>(output.map.size(3)), rowOf(output.logits.front().cpu().contiguous(), 0)};
}

double CapsuleScorer::unfamiliarShare(std::span<const float> features) const {
    return m_network->familiarity().unfamiliarShare(
        torch::tensor(at::ArrayRef(features.data(), features.size())).view({-1, CapsuleNetwork::featureCount}));
}

} // namespace enteron
