#pragma once

#include "learning/metrics.h"
#include "learning/polyp_card.h"

namespace enteron {

/// Platt's method on logits, with his smoothed targets. The slope is never negative: a score that shows no skill
/// gives the base rate, and is not turned round.
LogisticCalibration fitLogisticCalibration(std::span<const RatedSample> logits);

/// The highest cut-off that leaves at least this share of the positives at or above it; 0 if there are none.
double cutoffForSensitivity(std::span<const RatedSample> samples, double sensitivity);

/// The threshold that maximises the harmonic mean of sensitivity and specificity; 0.5 if none separates anything.
double harmonicThreshold(std::vector<RatedSample> samples);

} // namespace enteron
