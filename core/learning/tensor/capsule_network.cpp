#include "learning/tensor/capsule_network.h"

#include "learning/failure.h"
#include "learning/tensor/distortions.h"

#include <format>

namespace enteron {
namespace {

constexpr int smallestSide = 64;
constexpr int largestSide = 1024;

std::shared_ptr<Encoder> makeEncoder(const std::string& name) {
    if (name == "mobilenetv3") {
        return makeMobileNetV3();
    }
    if (name == "dinov2-small" || name == "dinov2-base") {
        return makeDinoV2(name == "dinov2-small" ? 384 : 768);
    }
    if (name == "alexnet") {
        return makeAlexNet();
    }
    throw failure(translate("Learning", "There is no encoder named \"{}\"."), name);
}

} // namespace

CapsuleNetwork::CapsuleNetwork(const CapsuleArchitecture& architecture)
    : m_encoder(register_module("encoder", makeEncoder(architecture.encoder))) {
    if (architecture.inputSide < smallestSide || architecture.inputSide > largestSide) {
        throw failure(translate("Learning", "The input side must be {} to {} pixels."), smallestSide, largestSide);
    }
    const auto addHead = [this](const std::string& task, std::size_t outputs) {
        m_heads.emplace_back(register_module(task + "_head", torch::nn::Linear(m_encoder->featureCount(), outputs)));
    };
    addHead("pathology", architecture.classes.size());
    for (const std::string& task : architecture.auxiliaryTasks) {
        addHead(task, distortionLevels);
    }
}

CapsuleNetwork::Output CapsuleNetwork::forward(const torch::Tensor& pictures, torch::ScalarType type) {
    return fromMap(m_encoder->spatialMap(normalised(pictures).to(type)));
}

CapsuleNetwork::Output CapsuleNetwork::fromMap(const torch::Tensor& map) {
    const torch::Tensor features = m_encoder->features(map);
    Output output{.map = map,
                  .features = torch::adaptive_avg_pool1d(features.detach().to(torch::kFloat32), featureCount)};
    for (torch::nn::Linear& head : m_heads) {
        output.logits.push_back(head(features).to(torch::kFloat32));
    }
    return output;
}

torch::Tensor CapsuleNetwork::lesionOdds(const torch::Tensor& map) {
    const torch::Tensor logits = m_heads.front()(map.permute({0, 2, 3, 1}).to(torch::kFloat32));
    return logits.slice(3, 1).logsumexp(3) - logits.select(3, 0);
}

} // namespace enteron
