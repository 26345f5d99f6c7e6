#pragma once

#include "learning/samples.h"

#include <functional>
#include <span>
#include <vector>

namespace enteron {

/// One row for each sample, one column for each class.
using ScoreRows = std::vector<std::vector<float>>;

/// Turns a network's raw scores into probabilities: softmax(logits / temperature + shift of the normal class).
struct Calibration {
    double temperature = 1;
    double normalShift = 0;

    [[nodiscard]] std::vector<float> probabilities(std::span<const float> logits) const;
    [[nodiscard]] ScoreRows probabilities(const ScoreRows& logits) const;
};

/// Minimises cross-entropy with normal and abnormal samples weighted equally, whatever their share of the data.
Calibration fitCalibration(const ScoreRows& logits, std::span<const SampleLabel> labels);

/// The lowest suspicion that flags at most `falseAlarmShare` of the normal samples.
double suspicionThreshold(const ScoreRows& probabilities, std::span<const SampleLabel> labels, double falseAlarmShare);

bool isNormal(const SampleLabel& label);

/// Where `loss` is least between the bounds, to a thousandth.
double minimumOfConvex(double low, double high, const std::function<double(double)>& loss);

} // namespace enteron
