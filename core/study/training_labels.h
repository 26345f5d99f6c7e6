#pragma once

#include "study/reading.h"
#include "study/scores.h"

#include <map>

namespace enteron {

/// What readers have said about a study's frames, as far as a model may learn from it.
struct TrainingLabels {
    /// By general term.
    std::map<QString, FrameSet> lesions;
    /// Tagged normal, or in a rejected suggestion.
    FrameSet saidNormal;
    /// Read in a finished reading.
    FrameSet readNormal;
};

/// Nothing near any reader's finding is normal, and what readers dispute is left out. `finishedRead` is empty unless
/// the report is signed.
TrainingLabels trainingLabelsOf(const Reading& reading, const ScoreTrack& track, const FrameSet& finishedRead,
                                const QStringList& readers);

} // namespace enteron
