#pragma once

#include "analysis/polyps/operating_point.h"

namespace enteron {

/// JSON: results by image, by polyp in each of the paper's strata, and for each source with boxed and whole frames
/// apart, beside the majority class and box area alone. A figure is [value, low, high], with a 95% interval from
/// resampling whole groups; one without data is "no data".
std::string polypFigures(std::span<const JudgedSample> judged);

/// The card with the calibration, cut-off and figures that these out-of-fold scores give.
PolypCard calibrated(PolypCard card, std::span<const PolypSample> samples, std::span<const FoldScore> scores);

} // namespace enteron
