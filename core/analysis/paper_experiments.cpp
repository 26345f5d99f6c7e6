#include "analysis/paper_experiments.h"

#include "analysis/training_set.h"
#include "clustering/neighbours.h"
#include "learning/capsule_classes.h"
#include "learning/capsule_scorer.h"
#include "learning/metrics.h"
#include "study/error.h"

#include <random>

namespace enteron {
namespace {

constexpr std::size_t neighbourCount = 5;

std::vector<int> neighboursInOtherGroups(const Matrix& rows, std::span<const LabelledFrame> frames, std::size_t row) {
    std::vector<int> found;
    for (const Neighbour& neighbour : nearestTo(rows, rows.row(row), rows.rows())) {
        if (found.size() < neighbourCount && frames[neighbour.index].group != frames[row].group) {
            found.push_back(neighbour.index);
        }
    }
    return found;
}

} // namespace

std::vector<PaperExperiment> paperExperiments() {
    return {{"STL", {}},
            {"P+MB", {"motion_blur"}},
            {"P+C", {"contrast"}},
            {"P+B", {"brightness"}},
            {"P+B+C", {"brightness", "contrast"}},
            {"P+C-2", {"wide_contrast"}},
            {"P+B-2", {"wide_brightness"}},
            {"P+B+C-2", {"wide_brightness", "wide_contrast"}}};
}

std::vector<LabelledFrame> inPaperGroups(std::span<const LabelledFrame> frames) {
    std::vector<LabelledFrame> grouped;
    for (const LabelledFrame& frame : frames) {
        const std::optional<PathologyGroup> group = pathologyGroupOf(frame.labels.front().toStdString());
        if (group && frame.labels.size() == 1) {
            grouped.emplace_back(frame).labels = {QString::fromUtf8(pathologyGroupNames.at(static_cast<int>(*group)))};
        }
    }
    return grouped;
}

std::vector<LabelledFrame> balancedSelection(std::vector<LabelledFrame> frames, int count, std::uint64_t seed) {
    std::ranges::shuffle(frames, std::mt19937_64(seed));
    const int perGroup = count / static_cast<int>(pathologyGroupNames.size());
    const int training = perGroup * 8 / 10;
    const std::map<QString, int> wanted{
        {"train", training}, {"val", perGroup / 10}, {"test", perGroup - training - perGroup / 10}};
    std::vector<LabelledFrame> chosen;
    for (const auto& [split, needed] : wanted) {
        for (const std::string_view name : pathologyGroupNames) {
            const QString group = QString::fromUtf8(name);
            int taken = 0;
            for (const LabelledFrame& frame : frames) {
                if (taken < needed && frame.split == split && frame.labels.front() == group) {
                    chosen.push_back(frame);
                    ++taken;
                }
            }
            if (taken < needed) {
                throw Error(
                    QCoreApplication::translate("PaperExperiments", "The %1 split has %2 %3 frames, and %4 are needed.")
                        .arg(split, QString::number(taken), group, QString::number(needed)));
            }
        }
    }
    return chosen;
}

ExperimentOutcome outcomeOn(const std::filesystem::path& model, Device device,
                            const std::vector<LabelledFrame>& frames) {
    const CapsuleScorer scorer(model, device);
    const CapsuleArchitecture& architecture = scorer.card().architecture;
    const ImageSamples samples(frames, architecture.classes);
    ScoreRows probabilities;
    Matrix rows;
    for (const PictureScore& score : scorer.score(samples)) {
        probabilities.push_back(Calibration().probabilities(score.logits));
        rows.columns = score.feature.size();
        rows.values.append_range(score.feature);
    }

    const nlohmann::ordered_json all = capsuleMetrics(architecture.classes, probabilities, samples.labels(), 0.5);
    ExperimentOutcome outcome{.features = numberedRows(rows)};
    for (const char* key : {"frames", "balanced_accuracy", "balanced_accuracy_interval", "classes"}) {
        outcome.figures[key] = all.at(key);
    }
    std::map<QString, std::pair<double, double>> alikeAndAll;
    for (std::size_t row = 0; row < frames.size(); ++row) {
        auto& [alike, compared] = alikeAndAll[frames[row].labels.front()];
        for (const int other : outcome.neighbours.emplace_back(neighboursInOtherGroups(rows, frames, row))) {
            alike += frames[other].labels == frames[row].labels ? 1 : 0;
            ++compared;
        }
    }
    for (const auto& [label, counts] : alikeAndAll) {
        outcome.figures["classes"][label.toStdString()]["neighbours_alike"] =
            std::round(1e3 * counts.first / counts.second) / 1e3;
    }
    return outcome;
}

} // namespace enteron
