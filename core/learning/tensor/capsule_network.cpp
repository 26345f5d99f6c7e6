#include "learning/tensor/capsule_network.h"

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
    if (name == "alexnet") {
        return makeAlexNet();
    }
    throw std::runtime_error(std::format("There is no encoder named \"{}\".", name));
}

} // namespace

CapsuleNetwork::CapsuleNetwork(const CapsuleArchitecture& architecture)
    : m_encoder(register_module("encoder", makeEncoder(architecture.encoder))) {
    if (architecture.inputSide < smallestSide || architecture.inputSide > largestSide) {
        throw std::runtime_error(std::format("The input side must be {} to {} pixels.", smallestSide, largestSide));
    }
    const auto addHead = [this](const std::string& task, std::size_t outputs) {
        m_heads.emplace_back(register_module(task + "_head", torch::nn::Linear(m_encoder->featureCount(), outputs)));
    };
    addHead("pathology", architecture.classes.size());
    for (const std::string& task : architecture.auxiliaryTasks) {
        addHead(task, distortionLevels);
    }
    const torch::Tensor mean = torch::tensor({0.485F, 0.456F, 0.406F});
    const torch::Tensor deviation = torch::tensor({0.229F, 0.224F, 0.225F});
    m_scale = (1 / (255 * deviation)).repeat({architecture.inputSide});
    m_offset = (-mean / deviation).repeat({architecture.inputSide});
}

CapsuleNetwork::Output CapsuleNetwork::forward(const torch::Tensor& pictures) {
    const torch::Tensor rows = pictures.flatten(2).to(torch::kFloat32);
    const torch::Tensor channelsLast =
        torch::addcmul(m_offset, rows, m_scale).view(pictures.sizes()).permute({0, 3, 1, 2});
    Output output{.features = m_encoder->features(m_encoder->spatialMap(channelsLast))};
    for (torch::nn::Linear& head : m_heads) {
        output.logits.push_back(head(output.features));
    }
    return output;
}

void CapsuleNetwork::moveTo(Device device) {
    const torch::Device target = device == Device::Cuda ? torch::kCUDA : torch::kCPU;
    to(target);
    m_scale = m_scale.to(target);
    m_offset = m_offset.to(target);
}

} // namespace enteron
