#include "learning/capsule_training.h"

#include "learning/failure.h"
#include "learning/int8/preparation.h"
#include "learning/int8/ranges.h"
#include "learning/metrics.h"
#include "learning/tensor/capsule_trainer.h"
#include "learning/tensor/checkpoint.h"
#include "learning/tensor/gpu_failover.h"

#include <nlohmann/json.hpp>
#include <torch/utils.h>

#include <set>

namespace enteron {
namespace {

/// Nearly all of a real study is normal, so these frames are nearly all of its shortlist.
constexpr double falseAlarmShare = 0.03;
constexpr std::int64_t picturesForFamiliarity = 4000;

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
    if (options.architecture.followsThePaper()) {
        description["epochs_per_decay"] = options.epochsPerDecay;
    }
    if (!options.base.empty()) {
        description["base"] = readModelCard(options.base).name;
    }
    if (!options.teacher.empty()) {
        const ModelCard teacher = readModelCard(options.teacher);
        description["teacher"] = {{"encoder", teacher.architecture.encoder},
                                  {"input_side", teacher.architecture.inputSide},
                                  {"training", nlohmann::ordered_json::parse(teacher.training)}};
    }
    return description;
}

void requireBothKinds(const Samples& samples, const std::string& split) {
    if (std::ranges::none_of(samples.labels(), isNormal) || std::ranges::all_of(samples.labels(), isNormal)) {
        throw failure(translate("Learning", "The {} split needs both normal and abnormal frames."), split);
    }
}

std::optional<ModelCard> trainOnOneDevice(const TrainingOptions& options, const Samples& training,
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
    CapsuleTrainer trainer(options, training);
    const std::string settings =
        toMetadata({.architecture = card.architecture, .training = card.training}).begin()->second;
    Checkpoint checkpoint(options.checkpoint, settings, trainer, trainer.optimiser());
    for (std::int64_t step = checkpoint.restore(); step < trainer.steps(); ++step) {
        if (stop.stop_requested()) {
            checkpoint.save(step);
            return std::nullopt;
        }
        TrainingProgress progress = trainer.takeStep(step);
        checkpoint.saveIfDue(step + 1);
        if (trainer.endsEpoch(step + 1)) {
            const ScoreRows logits = trainer.outputsOn(validation).logits;
            progress.validationAuc = abnormalAuc(Calibration().probabilities(logits), validation.labels());
            progress.validationAccuracy = balancedAccuracy(logits, validation.labels());
        }
        report(progress);
    }
    checkpoint.save(trainer.steps());

    const auto [logits, features] = trainer.outputsOn(validation);
    trainer.network().familiarity().fit(trainer.outputsOn(training, picturesForFamiliarity).features, features);
    card.calibration = fitCalibration(logits, validation.labels());
    const ScoreRows probabilities = card.calibration.probabilities(logits);
    card.threshold = suspicionThreshold(probabilities, validation.labels(), falseAlarmShare);
    auto figures = capsuleMetrics(card.architecture.classes, probabilities, validation.labels(), card.threshold);
    const std::vector<double> accuracies = trainer.taskAccuracies(validation);
    for (std::size_t task = 0; task < accuracies.size(); ++task) {
        figures["task_accuracy"][card.architecture.auxiliaryTasks[task]] = std::round(accuracies[task] * 1e3) / 1e3;
    }
    card.validation = figures.dump();
    NamedTensors tensors = stateOf(trainer.network());
    if (trainer.network().encoder().chain().empty()) {
        writeTensors(options.output, tensors, toMetadata(card));
        return card;
    }
    tensors[rangesName] = trainer.measureRanges();
    writeWithInt8(options.output, tensors, card, training, validation);
    return card;
}

} // namespace

std::optional<ModelCard> trainCapsuleModel(const TrainingOptions& options, const Samples& training,
                                           const Samples& validation,
                                           const std::function<void(const TrainingProgress&)>& report,
                                           const std::stop_token& stop) {
    return trainWithFailover(options, [&](const TrainingOptions& placed) {
        return trainOnOneDevice(placed, training, validation, report, stop);
    });
}

} // namespace enteron
