#include "learning/tensor/teacher.h"

#include "learning/failure.h"
#include "learning/tensor/mixed_precision.h"

#include <torch/utils.h>

namespace enteron {

torch::Tensor Teacher::Lesson::mapLoss(const torch::Tensor& pupilsMap) const {
    const torch::IntArrayRef grid = pupilsMap.sizes().slice(2);
    const torch::Tensor wanted =
        (torch::adaptive_avg_pool2d(map, grid) + std::get<0>(torch::adaptive_max_pool2d(map, grid))) / 2;
    return torch::mse_loss(pupilsMap.to(torch::kFloat32), wanted);
}

Teacher::Teacher(const std::filesystem::path& modelFile, const CapsuleArchitecture& pupil, torch::Device device)
    : m_architecture(readModelCard(modelFile).architecture) {
    if (m_architecture.classes != pupil.classes || m_architecture.followsThePaper() || pupil.followsThePaper()) {
        throw failure(translate("Learning", "A teacher needs the same classes as the data, and neither network can "
                                            "be AlexNet."));
    }
    assignState(stateOf(m_network), readTensors(modelFile));
    m_network.to(device);
    m_network.eval();
}

Teacher::Lesson Teacher::teach(const torch::Tensor& pictures) {
    const torch::NoGradGuard noGradients;
    const MixedPrecision faster(pictures.device());
    const CapsuleNetwork::Output output =
        m_network.forward(resized(pictures.permute({0, 3, 1, 2}), m_architecture.inputSide).permute({0, 2, 3, 1}));
    return {output.logits.front().softmax(1), output.map.to(torch::kFloat32)};
}

} // namespace enteron
