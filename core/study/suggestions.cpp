#include "study/suggestions.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace enteron {
namespace {

Suggestion episodeOf(const ScoreTrack& track, std::span<const PictureSummary> pictures) {
    // One picture's class is a noisy guess, so all the suspicious ones vote.
    std::map<quint16, float> votes;
    for (const PictureSummary& picture : pictures) {
        votes[picture.lesionClass] += track.isSuspicious(picture) ? picture.suspicion : 0;
    }
    const quint16 lesionClass =
        std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
    const PictureSummary& peak = *std::ranges::max_element(pictures, {}, [&](const PictureSummary& picture) {
        return picture.lesionClass == lesionClass ? picture.suspicion : -1;
    });
    return {.frames = {pictures.front().frames.first, pictures.back().frames.last},
            .peakFrame = peak.frames.first,
            .suspicion = std::ranges::max(pictures, {}, &PictureSummary::suspicion).suspicion,
            .className = track.model.classes.value(lesionClass)};
}

/// A decision may have been made at another sensitivity. Rejecting a part says nothing about the rest.
std::optional<Verdict> verdictOn(const Suggestion& episode, const QString& modelHash,
                                 std::span<const Decision> decisions) {
    std::optional<Verdict> verdict;
    for (const Decision& decision : decisions) {
        if (!decision.frames.overlaps(episode.frames) || decision.modelHash != modelHash) {
            continue;
        }
        if (decision.frames == episode.frames) {
            return decision.verdict;
        }
        if (decision.verdict == Verdict::Accepted && decision.frames.contains(episode.peakFrame)) {
            verdict = Verdict::Accepted;
        } else if (!verdict && decision.frames.contains(episode.frames.first) &&
                   decision.frames.contains(episode.frames.last)) {
            verdict = decision.verdict;
        }
    }
    return verdict;
}

} // namespace

double thresholdAt(double modelThreshold, int sensitivity) {
    return sensitivity == 0 ? modelThreshold : 1 / (1 + (1 / modelThreshold - 1) * std::exp(sensitivity));
}

FrameSet framesOf(std::span<const Suggestion> suggestions) {
    std::vector<FrameRange> frames(suggestions.size());
    std::ranges::transform(suggestions, frames.begin(), &Suggestion::frames);
    return FrameSet(std::move(frames));
}

std::vector<Suggestion> suggestionsOf(const ScoreTrack& track, std::span<const Decision> decisions) {
    std::vector<Suggestion> episodes;
    const std::span pictures(track.pictures);
    for (std::size_t first = 0; first < pictures.size(); ++first) {
        if (!track.isSuspicious(pictures[first])) {
            continue;
        }
        std::size_t last = first;
        std::size_t next = first + 1;
        const auto canGrow = [&] { return next <= last + episodeGap + 1 && next < first + longestEpisode; };
        for (; canGrow() && next < pictures.size(); ++next) {
            last = track.isSuspicious(pictures[next]) ? next : last;
        }
        if (canGrow() && !track.complete) {
            break;
        }
        episodes.push_back(episodeOf(track, pictures.subspan(first, last - first + 1)));
        first = last;
    }

    for (Suggestion& episode : episodes) {
        episode.verdict = verdictOn(episode, track.model.hash, decisions);
    }
    std::ranges::stable_sort(episodes, std::greater{}, &Suggestion::suspicion);
    return episodes;
}

} // namespace enteron
