#include "app/polyp_experiment.h"

#include "analysis/polyps/polyp_figures.h"
#include "app/common_options.h"
#include "app/console.h"
#include "exchange/csv.h"
#include "exchange/polyp_list.h"
#include "study/error.h"
#include "study/file_writing.h"

namespace enteron {
namespace {

constexpr int defaultFolds = 5;

/// Prints each point of the curves, and adds it to the work folder's curves.csv.
CrossValidation::Report curveWriter(const QString& work) {
    return [path = QDir(work).filePath("curves.csv")](const QString& part, const PolypCurvePoint& point) {
        const QStringList cells{part, QString::number(point.step), QString::number(point.crossEntropy, 'f', 3),
                                QString::number(point.reconstruction, 'f', 3),
                                point.heldOutAuc ? QString::number(*point.heldOutAuc, 'f', 3) : QString()};
        printMessage(PolypExperiment::tr("%1, step %2: cross-entropy %3, reconstruction %4")
                         .arg(cells[0], cells[1], cells[2], cells[3]) +
                     (point.heldOutAuc ? PolypExperiment::tr(", held-out AUC %1").arg(cells[4]) : QString()));
        appendCsv(path, {"part", "step", "cross_entropy", "reconstruction", "held_out_auc"}, {cells});
    };
}

void writePredictions(const QString& work, std::span<const PolypSample> samples, std::span<const FoldScore> scores) {
    writeFile(QDir(work).filePath("predictions.csv"), [&](QIODevice& out) {
        out.write(csvLine({"path", "view", "premalignant", "fold", "logit"}));
        for (std::size_t i = 0; i < samples.size(); ++i) {
            out.write(csvLine({QFileInfo(samples[i].image.path).absoluteFilePath(), samples[i].box ? "boxed" : "whole",
                               samples[i].premalignant ? "1" : "0", QString::number(scores[i].fold),
                               QString::number(scores[i].logit, 'f', 5)}));
        }
    });
}

std::vector<FoldScore> readPredictions(const QString& path, std::span<const PolypSample> samples) {
    const CsvTable table(path, {"path", "fold", "logit"});
    std::vector<FoldScore> scores;
    for (const CsvTable::Row& row : table.rows()) {
        if (table.rows().size() != samples.size() ||
            QFileInfo(table.path(row, "path")) != QFileInfo(samples[scores.size()].image.path)) {
            table.reject(row, PolypExperiment::tr("the rows are not those of this data and these options"));
        }
        scores.push_back({static_cast<int>(table.number(row, "fold")), table.number(row, "logit")});
    }
    if (scores.empty()) {
        throw Error(PolypExperiment::tr("%1 has no rows.").arg(path));
    }
    return scores;
}

ExitCode printFigures(const std::string& figures) {
    std::cout << figures << '\n';
    return ExitCode::Success;
}

void addList(CLI::App& command, const std::string& name, QStringList& values, const std::string& description) {
    command
        .add_option_function<std::vector<std::string>>(
            name,
            [&values](const std::vector<std::string>& texts) {
                std::ranges::transform(texts, std::back_inserter(values), QString::fromStdString);
            },
            description)
        ->delimiter(',')
        ->allow_extra_args(false);
}

} // namespace

void PolypExperiment::addOptions(CLI::App& command) {
    addText(command, "--kind", m_kind, "Default: polyp if the list has a polyp column")
        ->check(CLI::IsMember({"capsule", "polyp"}));
    CLI::App& polyps = *command.add_option_group("Polyps");
    polyps.add_option("--folds", m_folds, "Cross-validate by group in this many folds (train: 5)")
        ->check(CLI::Range(3, 100));
    polyps.add_option("--steps", m_steps, "Training steps for each network")->check(CLI::PositiveNumber);
    polyps.add_option("--routing", m_routing, "Routing iterations")->check(CLI::PositiveNumber)->capture_default_str();
    polyps.add_flag("--decoder,!--no-decoder", m_decoder, "Also train to reconstruct the picture (default: for dcaps)");
    addList(polyps, "--positives", m_selection.positives, "Use only these premalignant labels");
    addList(polyps, "--sources", m_selection.sources, "Use only these sources");
    addList(polyps, "--crops", m_selection.cropSources, "Sources whose images are already cut to the polyp");
    addText(polyps, "--work", m_work, "The folder for checkpoints, curves and predictions")->type_name("DIR");
}

bool PolypExperiment::appliesTo(const QString& data) const {
    return m_kind.isEmpty() ? isPolypList(data) : m_kind == "polyp";
}

std::vector<PolypSample> PolypExperiment::load(const QString& data) const {
    return polypSamples(readLabelledPolyps(data), m_selection);
}

PolypTrainingOptions PolypExperiment::trainingOptions(const NetworkOptions& network, DeviceChoice device) const {
    const bool paper = network.encoder == "dcaps";
    return {.architecture = {.stem = network.encoder,
                             .input = network.size.value_or(paper ? InputSize{320, 256} : InputSize{160}),
                             .routingIterations = m_routing,
                             .decoder = m_decoder.value_or(paper)},
            .pretrained = network.pretrained,
            .steps = m_steps.value_or(paper ? 4000 : 700),
            .batchSize = network.batchSize.value_or(paper ? 4 : 32),
            .learningRate = network.learningRate.value_or(paper ? 1e-3 : 7e-4),
            .seed = network.seed,
            .device = resolveDevice(device)};
}

ExitCode PolypExperiment::train(const QString& data, const NetworkOptions& network, PolypCard card,
                                const QString& output) const {
    const std::vector<PolypSample> samples = load(data);
    const QString work = m_work.isEmpty() ? output + ".work" : m_work;
    CrossValidation validation(samples, trainingOptions(network, network.device), m_folds.value_or(defaultFolds), work,
                               curveWriter(work), stopOnInterrupt());
    const auto scores = validation.outOfFoldScores();
    if (!scores) {
        return reportStopped();
    }
    writePredictions(work, samples, *scores);
    card = calibrated(std::move(card), samples, *scores);
    return validation.trainOnAll(card, output.toStdString()) ? printFigures(card.validation) : reportStopped();
}

ExitCode PolypExperiment::evaluate(const QString& data, const NetworkOptions& network, const ModelChoice& model,
                                   const QString& predictions) const {
    if (m_folds && m_work.isEmpty()) {
        throw CLI::RequiresError("--folds", "--work");
    }
    const std::vector<PolypSample> samples = load(data);
    if (!predictions.isEmpty()) {
        return printFigures(polypFigures(judgeAcrossFolds(samples, readPredictions(predictions, samples))));
    }
    if (m_folds) {
        const auto scores = CrossValidation(samples, trainingOptions(network, model.device), *m_folds, m_work,
                                            curveWriter(m_work), stopOnInterrupt())
                                .outOfFoldScores();
        if (!scores) {
            return reportStopped();
        }
        writePredictions(m_work, samples, *scores);
        return printFigures(polypFigures(judgeAcrossFolds(samples, *scores)));
    }

    const PolypScorer scorer(modelFile(model, ModelKind::Polyp).toStdString(), resolveDevice(model.device),
                             model.precision);
    const PolypCard& card = scorer.card();
    const auto seen = std::ranges::count_if(samples, [&](const PolypSample& sample) {
        return !sample.derived && std::ranges::binary_search(card.trainedOn, sample.fileHash.toStdString());
    });
    if (seen > 0) {
        throw Error(tr("The model was trained on %1 of these images, so its figures on them would mean nothing. "
                       "Cross-validate with --folds, or evaluate on other images.")
                        .arg(seen));
    }
    std::vector<JudgedSample> judged;
    for (const double logit : logitsOf(scorer, samples)) {
        judged.push_back(judge(samples[judged.size()], logit, {card.boxed, card.whole, card.benignCutoff}));
    }
    return printFigures(polypFigures(judged));
}

} // namespace enteron
