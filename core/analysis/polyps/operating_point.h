#pragma once

#include "analysis/polyps/cross_validation.h"
#include "study/polyp_vote.h"

namespace enteron {

/// Everything between a network's raw score and a call that is fitted to data.
struct OperatingPoint {
    LogisticCalibration boxed;
    LogisticCalibration whole;
    double benignCutoff = 0;
    /// The paper's two-way threshold, for accuracy, sensitivity and specificity.
    double threshold = 0.5;
};

/// A sample's vote, and the operating point by which it is judged.
struct JudgedSample {
    const PolypSample* sample = nullptr;
    ImageVote vote;
    OperatingPoint point;
};

JudgedSample judge(const PolypSample& sample, double logit, const OperatingPoint& point);

/// The samples of each polyp.
std::vector<std::vector<JudgedSample>> byPolyp(std::span<const JudgedSample> judged);
PolypVote voteOf(std::span<const JudgedSample> polyp);

/// From out-of-fold scores, leaving out `withoutFold`. The cut-off is the highest that, on boxed images, keeps 95%
/// sensitivity and a negative predictive value whose whole interval is above 90%. If none does, it is 0.
OperatingPoint fitOperatingPoint(std::span<const PolypSample> samples, std::span<const FoldScore> scores,
                                 std::optional<int> withoutFold = {});

/// Judges each fold by an operating point fitted to the others, so that no figure rests on its own calibration.
std::vector<JudgedSample> judgeAcrossFolds(std::span<const PolypSample> samples, std::span<const FoldScore> scores);

} // namespace enteron
