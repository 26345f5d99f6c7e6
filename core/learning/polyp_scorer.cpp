#include "learning/polyp_scorer.h"

#include "learning/tensor/dcaps.h"
#include "learning/tensor/gpu_failover.h"
#include "learning/tensor/mixed_precision.h"
#include "learning/tensor/transfers.h"
#include <torch/cuda.h>

namespace enteron {
namespace {

constexpr std::int64_t largestFeature = 128;

/// Flips the four pictures of a batch each its own way. Doing it twice undoes it.
torch::Tensor flippedFourWays(const torch::Tensor& four) {
    return torch::stack({four[0], four[1].flip(0), four[2].flip(1), four[3].flip({0, 1})});
}

torch::ScalarType convolutionType(DCaps& network, Device device, Precision precision) {
    if (precision == Precision::Half || (precision == Precision::Auto && device == Device::Cuda)) {
        return torch::kHalf;
    }
    // A pretrained stem is fast enough in fp32.
    const bool gains = network.pretrainedStem() == nullptr && MixedPrecision::cpuHasBfloat16();
    return precision == Precision::Auto && gains ? torch::kBFloat16 : torch::kFloat32;
}

std::shared_ptr<DCaps> frozenNetwork(const PolypCard& card, const NamedTensors& stored, Device device,
                                     Precision precision) {
    auto network = std::make_shared<DCaps>(card.architecture);
    assignState(stateOf(*network), stored);
    network->to(torchDevice(device));
    network->eval();
    if (Encoder* stem = network->pretrainedStem()) {
        stem->freeze(convolutionType(*network, device, precision));
    }
    return network;
}

PolypScore meanOfFlips(const DCaps::Output& output) {
    const torch::Tensor probability = output.probability();
    const torch::Tensor direction = (output.vector / probability.unsqueeze(1)).view({4, 1, 1, -1});
    const torch::Tensor evidence = flippedFourWays((output.grid * direction).sum(-1)).mean(0).clamp(0, 1);
    const torch::Tensor feature = output.features.mean(0, true);
    return {.logit = download(probability.logit().mean()).front(),
            .evidence = download(evidence),
            .evidenceColumns = static_cast<int>(evidence.size(1)),
            .feature = download(torch::adaptive_avg_pool1d(feature, std::min(largestFeature, feature.size(1))))};
}

} // namespace

PolypScorer::PolypScorer(const std::filesystem::path& modelFile, Device device, Precision precision)
    : m_card(readPolypCard(modelFile)), m_precision(precision), m_failover(std::make_shared<GpuFailover>(device)) {
    const NamedTensors stored = readTensors(modelFile);
    m_onCpu = frozenNetwork(m_card, stored, Device::Cpu, precision);
    m_failover->run(1, [&](Device where, std::int64_t, std::int64_t) {
        if (where == Device::Cuda) {
            m_onGpu = frozenNetwork(m_card, stored, where, precision);
            torch::cuda::synchronize(); // Other streams will read the weights.
        }
    });
}

Device PolypScorer::device() const {
    return m_failover->device();
}

PolypScore PolypScorer::score(std::span<const std::uint8_t> picture) const {
    const c10::InferenceMode inference;
    PolypScore score;
    m_failover->run(1, [&](Device where, std::int64_t, std::int64_t) {
        const OwnStream stream(where);
        DCaps& network = where == Device::Cuda ? *m_onGpu : *m_onCpu;
        const MixedPrecision faster(torchDevice(where), convolutionType(network, where, m_precision));
        const torch::Tensor bytes = upload(picture, m_card.architecture.input, where);
        score = meanOfFlips(network.forward(flippedFourWays(bytes.expand({4, -1, -1, -1}))));
    });
    return score;
}

} // namespace enteron
