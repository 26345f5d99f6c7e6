#include "analysis/polyps/polyp_figures.h"
#include "analysis/polyps/polyp_model.h"
#include "analysis/tuning/fine_tuning.h"
#include "study/error.h"

#include <QDebug>
#include <QSet>

namespace enteron {
namespace {

struct Tuning {
    Q_DECLARE_TR_FUNCTIONS(Tuning)
};

constexpr int folds = 3;
constexpr int leastInTraining = 6;
constexpr int leastHeldOut = 2;
constexpr int batchSize = 16;

/// With a benign polyp, and with a premalignant one.
std::array<qsizetype, 2> patientsIn(std::span<const PolypSample> samples) {
    std::array<QSet<QString>, 2> groups;
    for (const PolypSample& sample : samples) {
        groups.at(sample.premalignant ? 1 : 0) << sample.image.group;
    }
    return {groups[0].size(), groups[1].size()};
}

void requireEnough(std::span<const PolypSample> training, std::span<const PolypSample> heldOut) {
    const auto taught = patientsIn(training);
    const auto tested = patientsIn(heldOut);
    if (std::ranges::min(taught) < leastInTraining || std::ranges::min(tested) < leastHeldOut) {
        throw Error(Tuning::tr("There is too little to learn from. Fine-tuning needs, with histology, %1 patients with "
                               "a benign and %1 with a "
                               "premalignant polyp to train on, and %2 more of each to test. There are %3 and %4 to "
                               "train on, and %5 and %6 to test.")
                        .arg(leastInTraining)
                        .arg(leastHeldOut)
                        .arg(taught[0])
                        .arg(taught[1])
                        .arg(tested[0])
                        .arg(tested[1]));
    }
}

Trial trialOf(const ModelChoice& choice, std::span<const PolypSample> samples) {
    const PolypModel model(choice);
    const PolypCard& card = model.scorer.card();
    std::vector<JudgedSample> judged;
    for (const double logit : logitsOf(model.scorer, samples)) {
        judged.push_back(judge(samples[judged.size()], logit, {card.boxed, card.whole, card.benignCutoff}));
    }
    Trial trial{model.identity.version()};
    for (const std::vector<JudgedSample>& polyp : byPolyp(judged)) {
        const bool premalignant = polyp.front().sample->premalignant;
        const PolypVote vote = voteOf(polyp);
        trial.outcomes.push_back({nameOf(premalignant ? ModelCall::Premalignant : ModelCall::Benign), nameOf(vote.call),
                                  premalignant, vote.call != ModelCall::Benign,
                                  static_cast<float>(vote.probability.value_or(0))});
    }
    return trial;
}

} // namespace

std::optional<TuningResult> fineTunePolypModel(const std::vector<ListedPolypImage>& images,
                                               const TuningRequest& request) {
    const std::filesystem::path base = modelFile({}, ModelKind::Polyp).toStdString();
    const PolypCard shipped = readPolypCard(base);
    std::vector<PolypSample> training;
    std::vector<PolypSample> heldOut;
    QStringList description{QString::fromStdString(shipped.training)};
    for (const PolypSample& sample : images.empty() ? std::vector<PolypSample>() : polypSamples(images, {})) {
        // What the shipped model has seen would flatter the cut-off and the comparison.
        if (!std::ranges::binary_search(shipped.trainedOn, sample.fileHash.toStdString()) &&
            (sample.image.split != "test" || !sample.derived)) {
            (sample.image.split == "test" ? heldOut : training).push_back(sample);
            description << sample.fileHash << sample.image.label << sample.image.split << sample.image.group
                        << QDebug::toString(sample.box);
        }
    }
    requireEnough(training, heldOut);

    const QString folder = roundFolder(request, description);
    const PolypTrainingOptions options{.architecture = shipped.architecture,
                                       .base = base,
                                       .steps = request.passes * static_cast<int>(training.size() / batchSize + 1),
                                       .batchSize = batchSize,
                                       .learningRate = 1e-4,
                                       .device = resolveDevice(request.current.device)};
    const auto report = [&](const QString& part, const PolypCurvePoint& point) {
        const double done = part == "all" ? folds : part.section(u'-', 1).toInt() - 1;
        request.report({(done + static_cast<double>(point.step) / options.steps) / (folds + 1),
                        {{"pathology", point.crossEntropy}},
                        {{"pathology", point.accuracy}}});
    };
    CrossValidation validation(training, options, folds, folder, report, request.stop);
    TuningResult result{folder + "/model.safetensors"};
    const auto scores = validation.outOfFoldScores();
    if (!scores ||
        !validation.trainOnAll(
            calibrated({.name = request.name.toStdString(), .credit = shipped.credit, .trainedOn = shipped.trainedOn},
                       training, *scores),
            result.file.toStdString())) {
        return std::nullopt;
    }
    QSet<QString> patients;
    std::ranges::for_each(heldOut, [&](const PolypSample& sample) { patients << sample.image.group; });
    result.heldOutPatients = static_cast<int>(patients.size());
    result.current = trialOf(request.current, heldOut);
    result.candidate = trialOf({result.file, request.current.device}, heldOut);
    return result;
}

} // namespace enteron
