#include "learning/capsule_scorer.h"

#include "learning/tensor/capsule_network.h"

namespace enteron {
namespace {

constexpr std::int64_t largestFeature = 128;

std::vector<float> rowOf(const torch::Tensor& matrix, std::int64_t row) {
    const float* first = matrix.const_data_ptr<float>() + row * matrix.size(1);
    return {first, first + matrix.size(1)};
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
    const int side = m_card.architecture.inputSide;
    const auto count = static_cast<std::int64_t>(pictures.size() / InputSize{side}.bytes());
    TORCH_CHECK(count <= batchSize() && pictures.size() % InputSize{side}.bytes() == 0, "not a batch of model inputs");

    // Always a full batch: the weights are packed, and the kernels compiled, for one shape.
    const torch::Tensor batch = torch::empty({batchSize(), side, side, 3}, torch::kUInt8);
    std::ranges::copy(pictures, batch.data_ptr<std::uint8_t>());
    batch.slice(0, count).zero_();

    auto [features, logits] = m_network->forward(batch.to(torchDevice(m_device)));
    if (features.size(1) > largestFeature) {
        features = torch::adaptive_avg_pool1d(features, largestFeature);
    }
    features = features.cpu().contiguous();
    const torch::Tensor pathology = logits.front().cpu().contiguous();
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

} // namespace enteron
