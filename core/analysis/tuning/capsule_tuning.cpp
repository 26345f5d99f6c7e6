#include "analysis/scoring_pipeline.h"
#include "analysis/training_set.h"
#include "analysis/tuning/fine_tuning.h"
#include "learning/capsule_training.h"
#include "media/image_sequence.h"
#include "study/capsule_clock.h"
#include "study/error.h"
#include "study/terms.h"

#include <QSet>

namespace enteron {
namespace {

struct Tuning {
    Q_DECLARE_TR_FUNCTIONS(Tuning)
};

constexpr int leastInTraining = 30;
constexpr int leastHeldOut = 10;

bool isNormal(const LabelledFrame& frame) {
    return frame.labels == QStringList{normalTag};
}

void requireEnough(const std::vector<LabelledFrame>& frames) {
    QStringList counts;
    bool enough = true;
    for (const QString split : {"train", "val", "test"}) {
        const std::vector<LabelledFrame> part = framesOfSplit(frames, split);
        const auto normal = std::ranges::count_if(part, isNormal);
        enough &= std::min(normal, std::ssize(part) - normal) >= (split == "train" ? leastInTraining : leastHeldOut);
        counts << Tuning::tr("%1 and %2").arg(countText(normal), countText(std::ssize(part) - normal));
    }
    if (!enough) {
        throw Error(
            Tuning::tr("There is too little to learn from. Fine-tuning needs at least three patients: %1 normal and %1 "
                       "lesion frames to train "
                       "on, and %2 of each from other patients both to set the threshold and to test. There are %3 to "
                       "train on, %4 for the threshold, "
                       "and %5 to test.")
                .arg(QString::number(leastInTraining), QString::number(leastHeldOut), counts[0], counts[1], counts[2]));
    }
}

Trial trialOf(const ModelChoice& choice, const std::vector<LabelledFrame>& frames, const std::stop_token& stop) {
    const CapsuleModel model(choice);
    QStringList paths;
    std::ranges::transform(frames, std::back_inserter(paths), &LabelledFrame::path);
    ImageSequence pictures(paths);
    const ScoreTrack rule{.model = model.identity};
    Trial trial{model.identity.version()};
    const auto judge = [&](const ScoredPicture& picture) {
        const LabelledFrame& frame = frames.at(picture.frames.first);
        const PictureSummary summary = summarise(picture);
        const bool flagged = rule.isSuspicious(summary);
        trial.outcomes.push_back({termName(frame.labels.front()),
                                  termName(flagged ? model.identity.classes.at(summary.lesionClass) : normalTag),
                                  !isNormal(frame), flagged, summary.suspicion});
    };
    scoreFrames(pictures, model.scorer, 0, judge, stop);
    return trial;
}

} // namespace

std::optional<TuningResult> fineTuneCapsuleModel(const std::vector<LabelledFrame>& frames,
                                                 const TuningRequest& request) {
    requireEnough(frames);
    const std::filesystem::path base = modelFile({}, ModelKind::Capsule).toStdString();
    const ModelCard shipped = readModelCard(base);
    QStringList description{QString::fromStdString(shipped.training)};
    for (const LabelledFrame& frame : frames) {
        description << frame.path << frame.labels << frame.split;
    }
    const QString folder = roundFolder(request, description);
    TuningResult result{folder + "/model.safetensors"};
    const TrainingOptions options{.name = request.name.toStdString(),
                                  .credit = shipped.credit,
                                  .architecture = shipped.architecture,
                                  .base = base,
                                  .epochs = request.passes,
                                  .batchSize = 16,
                                  .learningRate = 1e-4,
                                  .device = resolveDevice(request.current.device),
                                  .checkpoint = (folder + "/checkpoint").toStdString(),
                                  .output = result.file.toStdString()};
    const auto report = [&](const TrainingProgress& progress) {
        TuningProgress point{static_cast<double>(progress.step) / static_cast<double>(progress.steps)};
        for (const TaskProgress& task : progress.tasks) {
            const QString name = QString::fromStdString(task.task);
            point.losses[name] = task.loss;
            point.accuracies[name] = task.accuracy;
            point.weights[name] = task.weight;
        }
        request.report(point);
    };
    const std::vector<std::string>& classes = shipped.architecture.classes;
    if (!trainCapsuleModel(options, ImageSamples(framesOfSplit(frames, "train"), classes),
                           ImageSamples(framesOfSplit(frames, "val"), classes), report, request.stop)) {
        return std::nullopt;
    }

    const std::vector<LabelledFrame> heldOut = framesOfSplit(frames, "test");
    QSet<QString> patients;
    std::ranges::for_each(heldOut, [&](const LabelledFrame& frame) { patients << frame.group; });
    result.heldOutPatients = static_cast<int>(patients.size());
    result.current = trialOf(request.current, heldOut, request.stop);
    result.candidate = trialOf({result.file, request.current.device}, heldOut, request.stop);
    return request.stop.stop_requested() ? std::nullopt : std::optional(result);
}

} // namespace enteron
