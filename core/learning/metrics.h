#pragma once

#include "learning/calibration.h"

#include <nlohmann/json_fwd.hpp>

#include <optional>

namespace enteron {

struct RatedSample {
    float score = 0;
    bool positive = false;
};

/// Area under the ROC curve, with ties counted as half. Nothing unless both kinds of sample are present.
std::optional<double> areaUnderCurve(std::vector<RatedSample> samples);

std::optional<double> abnormalAuc(const ScoreRows& probabilities, std::span<const SampleLabel> labels);

std::optional<double> balancedAccuracy(const ScoreRows& scores, std::span<const SampleLabel> labels);

/// The figures that `enteron evaluate` prints and a model file carries. One that has no data is null.
nlohmann::ordered_json capsuleMetrics(std::span<const std::string> classes, const ScoreRows& probabilities,
                                      std::span<const SampleLabel> labels, double threshold);

} // namespace enteron
