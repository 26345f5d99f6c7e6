#pragma once

#include "learning/capsule_training.h"
#include "learning/tensor/capsule_network.h"
#include "learning/tensor/optimiser.h"
#include "learning/tensor/teacher.h"

namespace enteron {

/// A capsule network while it learns, one step at a time.
class CapsuleTrainer : public torch::nn::Module {
public:
    struct Outputs {
        ScoreRows logits;
        torch::Tensor features;
    };

    CapsuleTrainer(const TrainingOptions& options, const Samples& training);

    [[nodiscard]] std::int64_t steps() const { return m_stepsPerEpoch * m_options.epochs; }
    [[nodiscard]] bool endsEpoch(std::int64_t stepsTaken) const { return stepsTaken % m_stepsPerEpoch == 0; }
    Optimiser& optimiser() { return *m_optimiser; }
    CapsuleNetwork& network() { return *m_network; }

    TrainingProgress takeStep(std::int64_t step);
    /// Of at most `most` samples, evenly spaced.
    Outputs outputsOn(const Samples& samples, std::int64_t most = std::numeric_limits<std::int64_t>::max());
    /// For the int8 form, on augmented pictures, so that another capsule's colours fit in too.
    torch::Tensor measureRanges();
    /// Each auxiliary task's accuracy, on one distortion of each sample.
    std::vector<double> taskAccuracies(const Samples& samples);

private:
    [[nodiscard]] std::int64_t taskCount() const { return 1 + std::ssize(m_options.architecture.auxiliaryTasks); }
    [[nodiscard]] std::vector<torch::Tensor> inBatches(const Samples& samples, std::int64_t most) const;
    [[nodiscard]] torch::Tensor draw(std::int64_t step) const;
    [[nodiscard]] double learningRateAt(std::int64_t step) const;
    /// `figures` has a row of losses and a row of accuracies.
    TrainingProgress progress(std::int64_t step, const torch::Tensor& figures);

    const TrainingOptions& m_options;
    const Samples& m_training;
    std::int64_t m_stepsPerEpoch;
    std::shared_ptr<CapsuleNetwork> m_network;
    std::shared_ptr<UncertaintyWeightedLoss> m_loss;
    torch::Tensor m_samplingWeights;
    /// In fine-tuning, a class that the data lacks is left out of the loss, or the model would learn never to name it.
    torch::Tensor m_taughtClasses;
    std::unique_ptr<Teacher> m_teacher;
    std::unique_ptr<Optimiser> m_optimiser;
    torch::Tensor m_epochSums;
    int m_epochSteps = 0;
};

} // namespace enteron
