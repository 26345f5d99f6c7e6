#pragma once

#include "learning/samples.h"

namespace enteron {

/// Each sample's fold, from 0. A group stays whole, and each fold gets about the same share of every source's every
/// class. Throws if there are fewer groups than folds.
std::vector<int> stratifiedGroupFolds(std::span<const SampleLabel> labels, int folds, std::uint64_t seed);

} // namespace enteron
