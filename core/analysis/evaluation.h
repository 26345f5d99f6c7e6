#pragma once

#include "learning/capsule_scorer.h"
#include "media/frame_source.h"
#include "study/labelled_frame.h"

namespace enteron {

/// Scores `source` as an analysis does and compares it with `frames`, which name their frame numbers. Returns the
/// figures as JSON text. A frame without a field is never suggested, so it counts as called normal.
std::string evaluateModel(const CapsuleScorer& scorer, FrameSource& source, std::span<const LabelledFrame> frames,
                          const std::function<void(int framesDone)>& report);

} // namespace enteron
