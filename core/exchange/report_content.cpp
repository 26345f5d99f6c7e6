#include "exchange/report_content.h"

#include "media/still_image.h"

namespace enteron {

int ReportContent::suggestionsWith(std::optional<Verdict> verdict) const {
    return static_cast<int>(std::ranges::count(suggestions, verdict, &Suggestion::verdict));
}

std::optional<PolypImage> keyImageOf(const Reading& reading, const Polyp& polyp) {
    const std::vector<PolypImage> images = reading.imagesOf(polyp.id);
    const auto best = std::ranges::min_element(
        images, {}, [](const PolypImage& image) { return std::pair(image.leftOut, !image.box); });
    return best == images.end() ? std::nullopt : std::optional(*best);
}

ReportContent loadReportContent(Library& library, StudyId study) {
    ReportContent content{.createdAt = QDateTime::currentDateTime()};
    library.database().read([&] {
        content.study = library.studies().get(study);
        content.reading = library.readings().load(study);
        content.track = library.runs().track(study);
        content.polypScores = library.stills().scores(study);
        content.stills = library.stills().list(study);
        for (const Polyp& polyp : content.reading.polyps) {
            if (const std::optional<PolypImage> image = keyImageOf(content.reading, polyp)) {
                content.keyImages[image->still] =
                    requireStill(library.stills().encoded(image->still), content.stills[image->still].name);
            }
        }
        for (const Finding& finding : content.reading.findings) {
            content.keyImages[finding.keyFrame] = library.readings().keyImage(study, finding.keyFrame);
        }
    });
    content.suggestions = suggestionsOf(content.track, content.reading.decisions);
    return content;
}

} // namespace enteron
