#include "exchange/report_content.h"

namespace enteron {

int ReportContent::suggestionsWith(std::optional<Verdict> verdict) const {
    return static_cast<int>(std::ranges::count(suggestions, verdict, &Suggestion::verdict));
}

ReportContent loadReportContent(Library& library, StudyId study) {
    ReportContent content{.createdAt = QDateTime::currentDateTime()};
    library.database().read([&] {
        content.study = library.studies().get(study);
        content.reading = library.readings().load(study);
        content.track = library.runs().track(study);
        for (const Finding& finding : content.reading.findings) {
            content.keyImages[finding.keyFrame] = library.readings().keyImage(study, finding.keyFrame);
        }
    });
    content.suggestions = suggestionsOf(content.track, content.reading.decisions);
    return content;
}

} // namespace enteron
