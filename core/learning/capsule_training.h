#pragma once

#include "learning/device.h"
#include "learning/model_card.h"

#include <functional>
#include <optional>
#include <stop_token>

namespace enteron {

struct TrainingOptions {
    std::string name;
    std::string credit;
    CapsuleArchitecture architecture;
    /// Safetensors weights for the encoder to start from; empty for random ones.
    std::filesystem::path pretrained;
    /// A model of this architecture to fine-tune, in place of those.
    std::filesystem::path base;
    /// A model whose answers are learned in place of the labels; empty for none.
    std::filesystem::path teacher;
    int epochs = 10;
    int batchSize = 32;
    double learningRate = 6e-4;
    /// By the paper's recipe the rate falls to a tenth after so many epochs, each time.
    int epochsPerDecay = 50;
    std::uint64_t seed = 1;
    Device device = Device::Cpu;
    /// Written as training goes. If it exists, training goes on from it.
    std::filesystem::path checkpoint;
    std::filesystem::path output;
};

struct TaskProgress {
    std::string task;
    /// Over the epoch so far.
    double loss = 0;
    double accuracy = 0;
    /// 1/σ.
    double weight = 0;
};

struct TrainingProgress {
    int epoch = 0;
    std::int64_t step = 0;
    std::int64_t steps = 0;
    std::vector<TaskProgress> tasks;
    /// Abnormal against normal, on the last step of an epoch.
    std::optional<double> validationAuc;
    /// Balanced, on the same step.
    std::optional<double> validationAccuracy;
};

/// Trains, calibrates on `validation` and writes the model file. When stopped it writes a checkpoint and returns
/// nothing. On one machine the same options give the same weights, however often training is interrupted.
std::optional<ModelCard> trainCapsuleModel(const TrainingOptions& options, const Samples& training,
                                           const Samples& validation,
                                           const std::function<void(const TrainingProgress&)>& report,
                                           const std::stop_token& stop);

} // namespace enteron
