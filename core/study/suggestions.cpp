#include "study/suggestions.h"

#include <algorithm>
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

} // namespace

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

    std::map<FrameRange, Verdict> verdicts;
    for (const Decision& decision : decisions) {
        if (decision.modelHash == track.model.hash) {
            verdicts[decision.frames] = decision.verdict;
        }
    }
    for (Suggestion& episode : episodes) {
        if (const auto found = verdicts.find(episode.frames); found != verdicts.end()) {
            episode.verdict = found->second;
        }
    }
    std::ranges::stable_sort(episodes, std::greater{}, &Suggestion::suspicion);
    return episodes;
}

} // namespace enteron
