#include "learning/capsule_scorer.h"

#include "learning/failure.h"
#include "learning/int8/int8_encoder.h"
#include "learning/int8/ranges.h"
#include "learning/tensor/capsule_network.h"
#include "learning/tensor/gpu_failover.h"
#include "learning/tensor/training_steps.h"
#include "learning/tensor/transfers.h"
#include <torch/cuda.h>

namespace enteron {
namespace {

/// On the CPU a batch's feature maps should stay in the cache. The weights are packed for this one shape.
constexpr int cpuBatch = 4;
constexpr int gpuBatch = 64;

std::shared_ptr<CapsuleNetwork> frozenNetwork(const ModelCard& card, const NamedTensors& stored, Device device,
                                              torch::ScalarType type) {
    auto network = std::make_shared<CapsuleNetwork>(card.architecture);
    assignState(stateOf(*network), stored);
    network->to(torchDevice(device));
    network->eval();
    network->encoder().freeze(type);
    network->to(type);
    return network;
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
    : m_card(readModelCard(modelFile)), m_failover(std::make_shared<GpuFailover>(device, gpuBatch, cpuBatch)) {
    const NamedTensors stored = readTensors(modelFile);
    m_network = frozenNetwork(m_card, stored, Device::Cpu, torch::kFloat32);
    m_failover->run(1, [&](Device where, std::int64_t, std::int64_t) {
        m_isHalf = precision == Precision::Half || (precision == Precision::Auto && where == Device::Cuda);
        m_fastNetwork = where == Device::Cuda || m_isHalf
                            ? frozenNetwork(m_card, stored, where, m_isHalf ? torch::kHalf : torch::kFloat32)
                            : nullptr;
        if (where == Device::Cuda) {
            torch::cuda::synchronize(); // Other streams will read the weights.
        }
        m_fastDevice = where;
    });
#ifdef ENTERON_INT8
    const bool wantsInt8 = precision == Precision::Int8 || (precision == Precision::Auto && m_card.int8IsSafe);
    if (!m_fastNetwork && wantsInt8 && stored.contains(rangesName) && canLocate()) {
        m_int8 = makeInt8Encoder(m_network->encoder(), stored, m_card.architecture.inputSide);
    }
#endif
}

Device CapsuleScorer::device() const {
    return m_failover->device();
}

const char* CapsuleScorer::precisionName() const {
    if (m_int8) {
        return "int8";
    }
    return m_isHalf ? "fp16" : "fp32";
}

int CapsuleScorer::batchSize() const {
    return device() == Device::Cuda ? gpuBatch : cpuBatch;
}

std::vector<PictureScore> CapsuleScorer::score(std::span<const std::uint8_t> pictures) const {
    const c10::InferenceMode inference;
    const InputSize size{m_card.architecture.inputSide};
    const auto forward = [&](Device where, std::span<const std::uint8_t> batch, std::int64_t count) {
        if (m_int8) {
            return m_network->fromMap(mapsOf(*m_int8, batch, count));
        }
        if (m_fastNetwork && where == m_fastDevice) {
            return m_fastNetwork->forward(upload(batch, size, where), m_isHalf ? torch::kHalf : torch::kFloat32);
        }
        return m_network->forward(upload(batch, size, where, cpuBatch));
    };
    std::vector<PictureScore> scores(pictures.size() / size.bytes());
    m_failover->run(std::ssize(scores), [&](Device where, std::int64_t first, std::int64_t count) {
        const OwnStream stream(where);
        const CapsuleNetwork::Output output =
            forward(where, pictures.subspan(first * size.bytes(), count * size.bytes()), count);
        const std::vector<float> rows = download(torch::cat({output.logits.front(), output.features}, 1));
        const std::int64_t classes = output.logits.front().size(1);
        const std::int64_t width = classes + output.features.size(1);
        for (std::int64_t i = 0; i < count; ++i) {
            const auto row = rows.begin() + i * width;
            scores[first + i] = {.logits = {row, row + classes}, .feature = {row + classes, row + width}};
        }
    });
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
    const CapsuleNetwork::Output output =
        m_network->forward(upload(picture, {m_card.architecture.inputSide}, Device::Cpu, cpuBatch));
    if (!canLocate()) {
        throw failure(translate("Learning", "This model cannot show where it sees a lesion."));
    }
    return {download(m_network->lesionOdds(output.map)[0]), static_cast<int>(output.map.size(3)),
            download(output.logits.front()[0])};
}

double CapsuleScorer::unfamiliarShare(std::span<const float> features) const {
    return m_network->familiarity().unfamiliarShare(
        torch::tensor(at::ArrayRef(features.data(), features.size())).view({-1, CapsuleNetwork::featureCount}));
}

} // namespace enteron
