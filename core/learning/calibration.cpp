#include "learning/calibration.h"

#include "learning/capsule_classes.h"
#include "learning/failure.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace enteron {
namespace {

double balancedCrossEntropy(const Calibration& calibration, const ScoreRows& logits,
                            std::span<const SampleLabel> labels) {
    const auto normals = static_cast<double>(std::ranges::count_if(labels, isNormal));
    const double abnormals = static_cast<double>(labels.size()) - normals;
    double loss = 0;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const std::vector<float> p = calibration.probabilities(logits[i]);
        const double share =
            (isNormal(labels[i]) ? normals : abnormals) * static_cast<double>(labels[i].classes.size());
        for (const int target : labels[i].classes) {
            loss -= std::log(std::max(p[target], 1e-12F)) / share;
        }
    }
    return loss;
}

} // namespace

double minimumOfConvex(double low, double high, const std::function<double(double)>& loss) {
    while (high - low > 1e-3) {
        const double third = (high - low) / 3;
        if (loss(low + third) < loss(high - third)) {
            high -= third;
        } else {
            low += third;
        }
    }
    return (low + high) / 2;
}

bool isNormal(const SampleLabel& label) {
    return label.classes.size() == 1 && label.classes.front() == normalClass;
}

std::vector<float> Calibration::probabilities(std::span<const float> logits) const {
    std::vector<float> p(logits.size());
    std::ranges::transform(logits, p.begin(), [this](float logit) { return static_cast<float>(logit / temperature); });
    p.at(normalClass) += static_cast<float>(normalShift);
    const float largest = std::ranges::max(p);
    float sum = 0;
    for (float& value : p) {
        value = std::exp(value - largest);
        sum += value;
    }
    for (float& value : p) {
        value /= sum;
    }
    return p;
}

ScoreRows Calibration::probabilities(const ScoreRows& logits) const {
    ScoreRows rows;
    rows.reserve(logits.size());
    for (const auto& row : logits) {
        rows.push_back(probabilities(row));
    }
    return rows;
}

Calibration fitCalibration(const ScoreRows& logits, std::span<const SampleLabel> labels) {
    // The loss is convex in the shift and the inverse temperature, so alternating line searches converge.
    Calibration best;
    for (int round = 0; round < 6; ++round) {
        best.normalShift = minimumOfConvex(
            -6, 6, [&](double shift) { return balancedCrossEntropy({best.temperature, shift}, logits, labels); });
        best.temperature = 1 / minimumOfConvex(0.1, 4, [&](double inverse) {
                               return balancedCrossEntropy({1 / inverse, best.normalShift}, logits, labels);
                           });
    }
    return best;
}

double suspicionThreshold(const ScoreRows& probabilities, std::span<const SampleLabel> labels, double falseAlarmShare) {
    std::vector<float> suspicions;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (isNormal(labels[i])) {
            suspicions.push_back(1 - probabilities[i][normalClass]);
        }
    }
    if (suspicions.empty()) {
        throw failure(translate("Learning", "A threshold cannot be set without normal frames."));
    }
    std::ranges::sort(suspicions, std::greater{});
    const auto allowed = static_cast<std::size_t>(falseAlarmShare * static_cast<double>(suspicions.size()));
    return std::nextafter(suspicions.at(allowed), 1.0F);
}

} // namespace enteron
