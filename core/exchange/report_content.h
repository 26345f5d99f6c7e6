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
    /// By frame.
    std::map<int, QImage> keyImages;
    QDateTime createdAt;

    [[nodiscard]] int suggestionsWith(std::optional<Verdict> verdict) const;
};

ReportContent loadReportContent(Library& library, StudyId study);

} // namespace enteron
