#include "learning/binary_thresholds.h"

#include <algorithm>
#include <cmath>

namespace enteron {

LogisticCalibration fitLogisticCalibration(std::span<const RatedSample> logits) {
    const auto positives = static_cast<double>(std::ranges::count_if(logits, &RatedSample::positive));
    const double negatives = static_cast<double>(logits.size()) - positives;
    const auto loss = [&](const LogisticCalibration& calibration) {
        double sum = 0;
        for (const RatedSample& sample : logits) {
            const double target = sample.positive ? (positives + 1) / (positives + 2) : 1 / (negatives + 2);
            const double z = calibration.slope * sample.score + calibration.intercept;
            sum += std::max(z, 0.0) + std::log1p(std::exp(-std::abs(z))) - target * z;
        }
        return sum;
    };
    if (logits.empty()) {
        return {.slope = 0};
    }
    const auto withSlope = [&](double slope) {
        return LogisticCalibration{
            slope, minimumOfConvex(-40, 40, [&](double intercept) { return loss({slope, intercept}); })};
    };
    return withSlope(minimumOfConvex(0, 8, [&](double slope) { return loss(withSlope(slope)); }));
}

double cutoffForSensitivity(std::span<const RatedSample> samples, double sensitivity) {
    std::vector<float> positives;
    for (const RatedSample& sample : samples) {
        if (sample.positive) {
            positives.push_back(sample.score);
        }
    }
    std::ranges::sort(positives, std::greater{});
    const auto needed = static_cast<std::size_t>(std::ceil(sensitivity * static_cast<double>(positives.size()) - 1e-9));
    return needed == 0 ? 0 : positives.at(needed - 1);
}

double harmonicThreshold(std::vector<RatedSample> samples) {
    std::ranges::sort(samples, {}, &RatedSample::score);
    const auto positives = static_cast<double>(std::ranges::count_if(samples, &RatedSample::positive));
    const double negatives = static_cast<double>(samples.size()) - positives;
    double missed = 0;
    double cleared = 0;
    double bestMean = 0;
    double best = 0.5;
    for (std::size_t i = 0; i + 1 < samples.size(); ++i) {
        (samples[i].positive ? missed : cleared) += 1;
        if (samples[i].score < samples[i + 1].score && missed < positives && cleared > 0) {
            const double mean = 2 / (positives / (positives - missed) + negatives / cleared);
            if (mean > bestMean) {
                bestMean = mean;
                best = (samples[i].score + samples[i + 1].score) / 2.0;
            }
        }
    }
    return best;
}

} // namespace enteron
