#include "learning/capsule_scorer.h"

#include "learning/int8/int8_encoder.h"
#include "learning/int8/ranges.h"
#include "learning/tensor/capsule_network.h"
#include "learning/tensor/training_steps.h"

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

torch::Tensor mapsOf(const Int8Encoder& encoder, std::span<const std::uint8_t> pictures, std::int64_t count) {
    const auto [rows, columns, channels] = encoder.mapShape();
    const torch::Tensor maps = torch::empty({count, rows, columns, channels});
    for (std::int64_t i = 0; i < count; ++i) {
        encoder.run(&pictures[i * pictures.size() / count], maps.data_ptr<float>() + i * maps.stride(0));
    }
    return maps.permute({0, 3, 1, 2});
}

} // namespace

CapsuleScorer::CapsuleScorer(const std::filesystem::path& modelFile, Device device, Precision precision)
    : m_card(readModelCard(modelFile)), m_device(device),
      m_network(std::make_shared<CapsuleNetwork>(m_card.architecture)) {
    const NamedTensors stored = readTensors(modelFile);
    assignState(stateOf(*m_network), stored);
    m_network->to(torchDevice(device));
    m_network->eval();
    m_network->encoder().freeze();
    [[maybe_unused]] const bool isReduced =
        precision == Precision::Reduced || (precision == Precision::Auto && m_card.int8IsSafe);
#ifdef ENTERON_INT8
    if (device == Device::Cpu && isReduced && stored.contains(rangesName) && canLocate()) {
        m_int8 = makeInt8Encoder(m_network->encoder(), stored, m_card.architecture.inputSide);
    }
#endif
}

const char* CapsuleScorer::precisionName() const {
    return m_int8 ? "int8" : "fp32";
}

int CapsuleScorer::batchSize() const {
    // On the CPU a batch's feature maps should stay in the cache.
    return m_device == Device::Cuda ? 64 : 4;
}

std::vector<PictureScore> CapsuleScorer::score(std::span<const std::uint8_t> pictures) const {
    const c10::InferenceMode inference;
    const auto count = static_cast<std::int64_t>(pictures.size() / InputSize{m_card.architecture.inputSide}.bytes());
    const CapsuleNetwork::Output output =
        m_int8 ? m_network->fromMap(mapsOf(*m_int8, pictures, count)) : m_network->forward(fullBatch(*this, pictures));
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

std::vector<PictureScore> CapsuleScorer::score(const Samples& samples) const {
    std::vector<PictureScore> scores;
    for (const torch::Tensor& indices : torch::arange(std::ssize(samples.labels())).split(batchSize())) {
        const torch::Tensor pictures = loadSamples(samples, spanOf(indices), {m_card.architecture.inputSide}).pictures;
        std::ranges::move(score({pictures.const_data_ptr<std::uint8_t>(), pictures.nbytes()}),
                          std::back_inserter(scores));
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
