#include "learning/capsule_training.h"

#include "learning/metrics.h"
#include "learning/sampling.h"
#include "learning/tensor/augmentation.h"
#include "learning/tensor/capsule_network.h"
#include "learning/tensor/checkpoint.h"
#include "learning/tensor/distortions.h"
#include "learning/tensor/training_steps.h"

#include <nlohmann/json.hpp>
#include <torch/utils.h>

#include <numeric>
#include <set>

namespace enteron {
namespace {

constexpr double falseAlarmShare = 0.05;
constexpr double labelSmoothing = 0.05;
constexpr double weightDecay = 0.05;

constexpr int stepsBetweenCheckpoints = 200;

/// Counts only: a model file names no patient and no path.
nlohmann::ordered_json describe(const TrainingOptions& options, const Samples& training) {
    std::map<std::string, int> classes;
    std::map<std::string, int> sources;
    std::set<std::string> groups;
    for (const SampleLabel& label : training.labels()) {
        for (const int index : label.classes) {
            ++classes[options.architecture.classes.at(index)];
        }
        ++sources[label.source];
        groups.insert(label.group);
    }
    nlohmann::ordered_json description{{"pretrained", !options.pretrained.empty()},
                                       {"epochs", options.epochs},
                                       {"batch_size", options.batchSize},
                                       {"learning_rate", options.learningRate},
                                       {"seed", options.seed},
                                       {"frames", training.labels().size()},
                                       {"groups", groups.size()},
                                       {"classes", classes},
                                       {"sources", sources}};
    if (!options.base.empty()) {
        description["base"] = readModelCard(options.base).name;
    }
    return description;
}

torch::Tensor classesIn(const Samples& samples) {
    std::set<std::int64_t> classes;
    for (const SampleLabel& label : samples.labels()) {
        classes.insert(label.classes.begin(), label.classes.end());
    }
    return torch::tensor(std::vector(classes.begin(), classes.end()));
}

class Trainer : public torch::nn::Module {
public:
    Trainer(const TrainingOptions& options, const Samples& training)
        : m_options(options), m_training(training),
          m_stepsPerEpoch((std::ssize(training.labels()) + options.batchSize - 1) / options.batchSize),
          m_network(register_module("network", std::make_shared<CapsuleNetwork>(options.architecture))),
          m_loss(register_module("loss", std::make_shared<UncertaintyWeightedLoss>(taskCount()))),
          m_samplingWeights(torch::tensor(samplingWeights(training.labels()), torch::kFloat64)) {
        to(torchDevice(options.device));
        if (!options.pretrained.empty()) {
            m_network->encoder().loadPretrained(readTensors(options.pretrained));
            m_network->encoder().freezeEarlyLayers();
        } else if (!options.base.empty()) {
            assignState(stateOf(*m_network), readTensors(options.base));
            m_network->encoder().freezeEarlyLayers();
            m_taughtClasses = classesIn(training).to(torchDevice(options.device));
        }
        m_optimiser = makeOptimiser(*this, weightDecay);
    }

    [[nodiscard]] std::int64_t steps() const { return m_stepsPerEpoch * m_options.epochs; }
    [[nodiscard]] bool endsEpoch(std::int64_t stepsTaken) const { return stepsTaken % m_stepsPerEpoch == 0; }
    torch::optim::AdamW& optimiser() { return *m_optimiser; }
    CapsuleNetwork& network() { return *m_network; }

    TrainingProgress takeStep(std::int64_t step) {
        seedStep(m_options.seed, step);
        train();
        const torch::Tensor drawn = m_samplingWeights.multinomial(m_options.batchSize, true);
        const std::span indices(drawn.const_data_ptr<std::int64_t>(), drawn.numel());
        std::vector<torch::Tensor> targets{pathologyTargets(indices)};
        const torch::Tensor pictures = distortedPictures(indices, targets);

        std::vector<torch::Tensor> logits = m_network->forward(pictures).logits;
        if (m_taughtClasses.defined()) {
            logits[0] = logits[0].index_select(1, m_taughtClasses);
            targets[0] = targets[0].index_select(1, m_taughtClasses);
        }
        std::vector<torch::Tensor> losses;
        std::vector<torch::Tensor> accuracies;
        for (std::size_t task = 0; task < logits.size(); ++task) {
            losses.push_back(torch::cross_entropy_loss(logits[task], targets[task], {}, at::Reduction::Mean, -100,
                                                       task == 0 ? labelSmoothing : 0));
            accuracies.push_back(
                (targets[task].gather(1, logits[task].argmax(1, true)) > 0).to(torch::kFloat32).mean());
        }
        const torch::Tensor taskLosses = torch::stack(losses);

        descend(*m_optimiser, m_loss->forward(taskLosses), m_options.learningRate * warmCosine(step, steps()));
        return progress(step, torch::stack({taskLosses.detach(), torch::stack(accuracies)}).cpu());
    }

    ScoreRows logitsOf(const Samples& samples) {
        const torch::NoGradGuard noGradients;
        eval();
        std::vector<std::int64_t> all(samples.labels().size());
        std::iota(all.begin(), all.end(), 0);
        ScoreRows rows;
        while (rows.size() < all.size()) {
            const auto indices =
                std::span(all).subspan(rows.size(), std::min<std::size_t>(16, all.size() - rows.size()));
            const torch::Tensor pictures = loadPictures(samples, indices, {m_options.architecture.inputSide});
            for (const torch::Tensor& row : m_network->forward(pictures.to(deviceOf(*this))).logits[0].cpu().unbind()) {
                rows.emplace_back(row.const_data_ptr<float>(), row.const_data_ptr<float>() + row.numel());
            }
        }
        return rows;
    }

private:
    [[nodiscard]] std::int64_t taskCount() const { return 1 + std::ssize(m_options.architecture.auxiliaryTasks); }

    /// A frame with several labels has an evenly split target.
    [[nodiscard]] torch::Tensor pathologyTargets(std::span<const std::int64_t> indices) const {
        const torch::Tensor targets = torch::zeros({std::ssize(indices), std::ssize(m_options.architecture.classes)});
        auto cells = targets.accessor<float, 2>();
        for (std::int64_t row = 0; row < std::ssize(indices); ++row) {
            const std::vector<int>& classes = m_training.labels()[indices[row]].classes;
            for (const int column : classes) {
                cells[row][column] = 1.0F / static_cast<float>(classes.size());
            }
        }
        return targets.to(deviceOf(*this));
    }

    /// Appends each auxiliary task's target to `targets`.
    torch::Tensor distortedPictures(std::span<const std::int64_t> indices, std::vector<torch::Tensor>& targets) const {
        const torch::Tensor bytes = loadPictures(m_training, indices, {m_options.architecture.inputSide});
        torch::Tensor pictures = augment(bytes.to(deviceOf(*this)).permute({0, 3, 1, 2}).contiguous() / 255);
        const torch::Tensor field = fieldOf(pictures);
        for (const std::string& task : m_options.architecture.auxiliaryTasks) {
            const torch::Tensor levels =
                torch::randint(distortionLevels, {pictures.size(0)}).to(pictures.device(), torch::kInt64);
            pictures = distort(pictures, task, levels);
            targets.push_back(torch::one_hot(levels, distortionLevels).to(torch::kFloat32));
        }
        // Masked again, or the grey that low contrast leaves in the corners would give its level away.
        return pictures.mul_(field * 255).permute({0, 2, 3, 1}).contiguous();
    }

    /// `figures` has a row of losses and a row of accuracies.
    TrainingProgress progress(std::int64_t step, const torch::Tensor& figures) {
        if (endsEpoch(step) || m_epochSteps == 0) {
            m_epochSums = torch::zeros_like(figures);
            m_epochSteps = 0;
        }
        const torch::Tensor means = m_epochSums.add_(figures) / ++m_epochSteps;
        const torch::Tensor weights = m_loss->taskWeights().cpu();
        TrainingProgress result{
            .epoch = static_cast<int>(step / m_stepsPerEpoch) + 1, .step = step + 1, .steps = steps()};
        for (std::int64_t task = 0; task < taskCount(); ++task) {
            result.tasks.push_back({.task = task == 0 ? "pathology" : m_options.architecture.auxiliaryTasks[task - 1],
                                    .loss = means[0][task].item<double>(),
                                    .accuracy = means[1][task].item<double>(),
                                    .weight = weights[task].item<double>()});
        }
        return result;
    }

    const TrainingOptions& m_options;
    const Samples& m_training;
    std::int64_t m_stepsPerEpoch;
    std::shared_ptr<CapsuleNetwork> m_network;
    std::shared_ptr<UncertaintyWeightedLoss> m_loss;
    torch::Tensor m_samplingWeights;
    /// In fine-tuning, a class that the data lacks is left out of the loss, or the model would learn never to name it.
    torch::Tensor m_taughtClasses;
    std::unique_ptr<torch::optim::AdamW> m_optimiser;
    torch::Tensor m_epochSums;
    int m_epochSteps = 0;
};

void requireBothKinds(const Samples& samples, const std::string& split) {
    if (std::ranges::none_of(samples.labels(), isNormal) || std::ranges::all_of(samples.labels(), isNormal)) {
        throw std::runtime_error("The " + split + " split needs both normal and abnormal frames.");
    }
}

} // namespace

std::optional<ModelCard> trainCapsuleModel(const TrainingOptions& options, const Samples& training,
                                           const Samples& validation,
                                           const std::function<void(const TrainingProgress&)>& report,
                                           const std::stop_token& stop) {
    requireBothKinds(training, "training");
    requireBothKinds(validation, "validation");
    ModelCard card{.name = options.name,
                   .architecture = options.architecture,
                   .credit = options.credit,
                   .training = describe(options, training).dump()};

    torch::manual_seed(options.seed);
    Trainer trainer(options, training);
    const std::string settings =
        toMetadata({.architecture = card.architecture, .training = card.training}).begin()->second;
    Checkpoint checkpoint(options.checkpoint, settings, trainer, trainer.optimiser());
    for (std::int64_t step = checkpoint.restore(); step < trainer.steps(); ++step) {
        if (stop.stop_requested()) {
            checkpoint.save(step);
            return std::nullopt;
        }
        TrainingProgress progress = trainer.takeStep(step);
        if (trainer.endsEpoch(step + 1) || step % stepsBetweenCheckpoints == 0) {
            checkpoint.save(step + 1);
        }
        if (trainer.endsEpoch(step + 1)) {
            progress.validationAuc =
                abnormalAuc(Calibration().probabilities(trainer.logitsOf(validation)), validation.labels());
        }
        report(progress);
    }

    const ScoreRows logits = trainer.logitsOf(validation);
    card.calibration = fitCalibration(logits, validation.labels());
    const ScoreRows probabilities = card.calibration.probabilities(logits);
    card.threshold = suspicionThreshold(probabilities, validation.labels(), falseAlarmShare);
    card.validation =
        capsuleMetrics(card.architecture.classes, probabilities, validation.labels(), card.threshold).dump();
    writeTensors(options.output, stateOf(trainer.network()), toMetadata(card));
    return card;
}

} // namespace enteron
