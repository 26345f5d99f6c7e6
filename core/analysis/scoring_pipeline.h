#pragma once

#include "learning/capsule_scorer.h"
#include "media/frame_source.h"
#include "study/scores.h"

namespace enteron {

/// Scores every distinct picture from frame `first` on. The calling thread decodes, and receives the results in order
/// and without a gap; a pool with a thread for each core prepares and scores batches. The queue between is bounded.
void scoreFrames(FrameSource& source, const CapsuleScorer& scorer, int first,
                 const std::function<void(ScoredPicture)>& receive, const std::stop_token& stop);

} // namespace enteron
