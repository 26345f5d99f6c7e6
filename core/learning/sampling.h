#pragma once

#include "learning/samples.h"

namespace enteron {

/// How often the trainer draws each sample. Near copies within a group count for less, rare classes for more, and
/// every source has the same share of normal frames, so that its look says nothing about the label.
std::vector<double> samplingWeights(std::span<const SampleLabel> labels);

} // namespace enteron
