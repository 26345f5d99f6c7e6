#pragma once

#include "analysis/polyps/polyp_set.h"
#include "learning/polyp_scorer.h"
#include "learning/polyp_training.h"

#include <QDir>

namespace enteron {

/// A sample's raw score from the network that did not train on its fold.
struct FoldScore {
    int fold = 0;
    double logit = 0;
};

/// Trains polyp networks on folds of a set. Each finished network and each checkpoint is kept in the work folder, so
/// the same call goes on where a stopped one left off.
class CrossValidation {
public:
    /// `part` is "fold-1" and so on, or "all".
    using Report = std::function<void(const QString& part, const PolypCurvePoint&)>;

    CrossValidation(std::span<const PolypSample> samples, PolypTrainingOptions options, int folds,
                    const QString& workFolder, Report report, std::stop_token stop);

    /// Nothing if stopped.
    std::optional<std::vector<FoldScore>> outOfFoldScores();
    /// Trains on every sample and writes the model with this card. False if stopped.
    bool trainOnAll(PolypCard card, const std::filesystem::path& output);

private:
    bool train(const QString& part, std::vector<PolypSample> training, std::vector<PolypSample> heldOut, PolypCard card,
               const std::filesystem::path& output);
    [[nodiscard]] std::string describe(std::span<const PolypSample> training) const;

    std::span<const PolypSample> m_samples;
    PolypTrainingOptions m_options;
    int m_folds;
    QDir m_work;
    Report m_report;
    std::stop_token m_stop;
};

std::vector<double> logitsOf(const PolypScorer& scorer, std::span<const PolypSample> samples);

} // namespace enteron
