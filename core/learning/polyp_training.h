#pragma once

#include "learning/device.h"
#include "learning/polyp_card.h"

#include <functional>
#include <optional>
#include <stop_token>

namespace enteron {

/// A polyp sample's one class.
constexpr int benignClass = 0;
constexpr int premalignantClass = 1;

/// With the stem "dcaps", training follows the paper: Adam at a fixed rate, and geometric augmentation only.
/// A pretrained stem gets weight decay, a cosine schedule and augmentation of colour too.
struct PolypTrainingOptions {
    PolypArchitecture architecture;
    std::filesystem::path pretrained;
    /// A model of this architecture to fine-tune, in place of those.
    std::filesystem::path base;
    int steps = 0;
    int batchSize = 0;
    double learningRate = 0;
    std::uint64_t seed = 1;
    Device device = Device::Cpu;
};

/// A point of the training curves.
struct PolypCurvePoint {
    std::int64_t step = 0;
    /// Means since the last point.
    double crossEntropy = 0;
    double reconstruction = 0;
    double accuracy = 0;
    /// Only watched: nothing is chosen by it.
    std::optional<double> heldOutAuc;
};

struct PolypTrainingRun {
    const Samples& training;
    /// How often each training sample is drawn, relative to the others.
    std::vector<double> weights;
    const Samples& heldOut;
    /// Written with the weights. Its `training` identifies the run, so that no other resumes from its checkpoint.
    PolypCard card;
    std::filesystem::path checkpoint;
    std::filesystem::path output;
};

/// Trains one network and writes its model file. When stopped it writes a checkpoint and returns false.
bool trainPolypNetwork(const PolypTrainingOptions& options, const PolypTrainingRun& run,
                       const std::function<void(const PolypCurvePoint&)>& report, const std::stop_token& stop);

} // namespace enteron
