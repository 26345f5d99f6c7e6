#include "drawing/style.h"
#include "drawing/timeline.h"
#include "exchange/report_composer.h"
#include "study/terms.h"

namespace enteron {
namespace {

struct Report {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

QString lengthOf(const ReportContent& content) {
    const std::optional<int> frames = content.study.recording.frameCount;
    if (!frames) {
        return Report::tr("Not yet known");
    }
    const std::optional<double> seconds = content.reading.details.clock.secondsAt(*frames);
    return Report::tr("%1 frames").arg(countText(*frames)) + (seconds ? " · " + clockText(*seconds) : QString());
}

void addFinding(ReportComposer& report, const ReportContent& content, const Finding& finding, int number) {
    QString place = content.reading.details.clock.position(finding.frames);
    if (finding.frames.count() > 1) {
        place += " · " + Report::tr("picture: frame %1").arg(countText(finding.keyFrame));
    }
    place.front() = place.front().toUpper();
    const QString origin = finding.origin == FindingOrigin::Drawn
                               ? Report::tr("Marked by the reader")
                               : Report::tr("Suggested by %1, accepted by the reader").arg(finding.model);
    report.addCaptionedPicture(content.keyImages.at(finding.keyFrame), finding.boxesOn(finding.keyFrame),
                               {{QString("%1. %2").arg(number).arg(termName(finding.term)), captionTitleStyle},
                                {place, bodyStyle},
                                {origin, smallStyle},
                                {finding.note.trimmed(), bodyStyle}});
}

QString coverageOf(const ReportContent& content) {
    const ScoreTrack& track = content.track;
    const QString scored = countText(track.framesWith(PictureStatus::Scored));
    QStringList sentences{
        track.complete ? Report::tr("The model %1 scored %2 of %3 frames.")
                             .arg(track.model.version(), scored, countText(track.frameCount()))
                       : Report::tr("The analysis is not finished: the model %1 has scored only the first %2 frames.")
                             .arg(track.model.version(), scored)};
    if (const int frames = track.framesWith(PictureStatus::NoField); frames > 0) {
        sentences << Report::tr("Frames that are too dark or show no endoscopic picture: %1.").arg(countText(frames));
    }
    if (const int frames = track.framesWith(PictureStatus::Unreadable); frames > 0) {
        sentences << Report::tr("Unreadable frames: %1.").arg(countText(frames));
    }
    sentences << Report::tr("Suggestions: %1 accepted, %2 rejected, %3 undecided.")
                     .arg(countText(content.suggestionsWith(Verdict::Accepted)),
                          countText(content.suggestionsWith(Verdict::Rejected)),
                          countText(content.suggestionsWith(std::nullopt)));
    return sentences.join(u'\n');
}

void addAnalysis(ReportComposer& report, const ReportContent& content, qreal width) {
    report.addHeading(Report::tr("Computer analysis"));
    if (content.track.model.hash.isEmpty()) {
        report.addText(Report::tr("This study has not been analysed by a model."));
        return;
    }
    const QRectF area(0, 0, width, 17 * millimetre);
    const QRectF legend(area.bottomLeft(), QSizeF(width, 6 * millimetre));
    const int frameCount = content.study.recording.frameCount.value_or(content.track.frameCount());
    const auto paint = [=, track = std::make_shared<ScoreTrack>(content.track),
                        findings = content.reading.findings](QPainter& painter) {
        paintTimeline(painter, area, *track, findings, frameCount,
                      {.background = QColor(0xf1, 0xf3, 0xf5), .quiet = ruleColour, .text = reportInk, .unit = 2.5});
        painter.setFont(productFont(qRound(2.5 * millimetre)));
        painter.setPen(reportGrey);
        paintTimelineLegend(painter, legend, *track);
    };
    Blocks section = textLines(coverageOf(content), bodyStyle, width);
    section += {space(2.5), {.height = legend.bottom(), .paint = paint}, space(1)};
    section += textLines(
        Report::tr(
            "The recording from left to right: the reader's findings (triangles), the model's suspicion (bars) and "
            "the mean colour. The model's suggestions are not findings, and it misses lesions: a lack of "
            "suggestions is not a negative study."),
        smallStyle, width);
    report.add(stacked(section));
}

} // namespace

Blocks capsuleReport(const ReportContent& content, qreal width) {
    const Recording& recording = content.study.recording;
    ReportComposer report(
        content, width,
        {recording.synthetic ? syntheticNotice() : QString(), incompletenessNotice(recording.integrity)},
        {Report::tr("Recording"), recording.displayName()}, {Report::tr("Length"), lengthOf(content)});
    const std::vector<Finding>& findings = content.reading.findings;
    report.addHeading(findings.empty() ? Report::tr("Findings") : Report::tr("Findings (%1)").arg(findings.size()));
    if (findings.empty()) {
        report.addText(Report::tr("No findings have been recorded."), absentStyle);
    }
    int number = 0;
    for (const Finding& finding : findings) {
        addFinding(report, content, finding, ++number);
    }
    addAnalysis(report, content, width);
    return report.blocks();
}

} // namespace enteron
