#pragma once

#include "study/finding.h"
#include "study/scores.h"

#include <span>

namespace enteron {

/// A run of suspicious pictures: what the model suggests looking at.
struct Suggestion {
    FrameRange frames;
    /// The most suspicious picture of its class.
    int peakFrame = 0;
    /// The highest of any picture in it.
    float suspicion = 0;
    QString className;
    std::optional<Verdict> verdict;

    bool operator==(const Suggestion&) const = default;
};

/// A lesion drifts in and out of view, so an episode bridges this many unsuspicious pictures.
constexpr int episodeGap = 4;
/// A longer run is split, so that one key never dismisses a long stretch on the strength of a single picture.
constexpr int longestEpisode = 120;

/// The shortlist's settings run from −2 to 2. Each step up divides the odds that a picture needs by e.
constexpr int mostSensitivity = 2;
double thresholdAt(double modelThreshold, int sensitivity);

FrameSet framesOf(std::span<const Suggestion> suggestions);

/// Episodes, most suspicious first. One picture is enough. An episode appears only once it can no longer grow, so
/// none changes while the analysis goes on.
std::vector<Suggestion> suggestionsOf(const ScoreTrack& track, std::span<const Decision> decisions);

} // namespace enteron
