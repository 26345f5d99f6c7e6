#pragma once

#include "store/library.h"
#include "study/suggestions.h"

#include <map>

namespace enteron {

/// All that any export says about a study. It comes from the library alone, so it outlives the recording.
struct ReportContent {
    Study study;
    Reading reading;
    ScoreTrack track;
    std::vector<Suggestion> suggestions;
    PolypScores polypScores;
    std::map<StillId, Still> stills;
    /// By frame, or in a colonoscopy by still.
    std::map<qint64, QImage> keyImages;
    QDateTime createdAt;

    [[nodiscard]] int suggestionsWith(std::optional<Verdict> verdict) const;
};

/// The image that stands for a polyp: the first that is not left out, a boxed one if there is one.
std::optional<PolypImage> keyImageOf(const Reading& reading, const Polyp& polyp);

ReportContent loadReportContent(Library& library, StudyId study);

} // namespace enteron
