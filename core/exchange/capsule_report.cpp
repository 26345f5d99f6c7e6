#include "drawing/style.h"
#include "drawing/timeline.h"
#include "exchange/report_composer.h"
#include "exchange/signing.h"
#include "study/bowel_scores.h"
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
    const CapsuleClock& clock = content.reading.details.clock;
    const std::optional<double> seconds = clock.goesByReadings() ? std::nullopt : clock.secondsAt(*frames);
    return Report::tr("%1 frames").arg(countText(*frames)) + (seconds ? " · " + clockText(*seconds) : QString());
}

void addFinding(ReportComposer& report, const ReportContent& content, const Finding& finding, int number) {
    QString place = content.reading.details.clock.position(finding.frames);
    if (finding.frames.count() > 1) {
        place += " · " + Report::tr("picture: frame %1").arg(countText(finding.keyFrame));
    }
    place.front() = place.front().toUpper();
    const QString origin = QStringList{Report::tr("Marked by %1").arg(finding.reader),
                                       Report::tr("Suggested by %1, accepted by %2").arg(finding.model, finding.reader),
                                       Report::tr("Imported, by %1").arg(finding.reader)}
                               .at(static_cast<int>(finding.origin));
    report.addCaptionedPicture(content.keyImages.at(finding.keyFrame),
                               finding.marksOn({finding.keyFrame, finding.keyFrame}),
                               {{QString("%1. %2").arg(number).arg(termName(finding.term)), captionTitleStyle},
                                {place, bodyStyle},
                                {content.transit().locate(finding.frames.first).text(), bodyStyle},
                                {gradeName(finding.grade), bodyStyle},
                                {finding.note.trimmed(), bodyStyle},
                                {origin, smallStyle}});
}

void addPassage(ReportComposer& report, const ReportContent& content) {
    const Reading& reading = content.reading;
    const auto landmark = [&](LandmarkKind kind) {
        const std::optional<int> frame = reading.frameOf(kind);
        return ReportComposer::Field(nameOf(kind), frame ? reading.details.clock.position(*frame) : QString());
    };
    const auto textOf = [](const std::optional<Duration>& time) { return time ? time->text() : Report::tr("Unknown"); };
    const TransitTimes transit = content.transit();
    report.addHeading(Report::tr("Passage"));
    report.addRow({landmark(LandmarkKind::Gastric), landmark(LandmarkKind::Duodenal), landmark(LandmarkKind::Caecal)});
    report.addRow({{{Report::tr("Gastric transit"), textOf(transit.gastric())},
                    {Report::tr("Small-bowel transit"), textOf(transit.smallBowel())},
                    {Report::tr("Completeness"), transit.completenessText()}}});
}

void addScores(ReportComposer& report, const Reading& reading) {
    const std::array scores{std::pair(Report::tr("Cleanliness (SB-CLEAR)"), cleanlinessOf(reading)),
                            std::pair(Report::tr("Lewis score"), lewisScoreOf(reading)),
                            std::pair(Report::tr("CECDAI"), cecdaiOf(reading))};
    std::array<ReportComposer::Field, 3> row;
    std::ranges::transform(scores, row.begin(),
                           [](const auto& score) { return std::pair(score.first, score.second.text()); });
    report.addHeading(Report::tr("Scores"));
    report.addRow(row);
    for (const auto& [name, score] : scores) {
        if (score.value) {
            report.addText(name + ". " + score.arithmetic.join("; ") + u'.', smallStyle);
        }
    }
}

QString readingOf(const ReportContent& content) {
    QStringList sentences;
    for (const auto& [reader, frames] : content.coverage) {
        sentences << Report::tr("%1 had %2 of the recording on screen within the advised speed.")
                         .arg(reader, shareText(frames.count(), content.study.recording.frameCount));
    }
    return sentences.isEmpty() ? Report::tr("None of the recording has been on screen within the advised speed.")
                               : sentences.join(u'\n');
}

QString analysisOf(const ReportContent& content) {
    const ScoreTrack& track = content.track;
    if (track.model.hash.isEmpty()) {
        return Report::tr("This study has not been analysed by a model.");
    }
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

void addTimeline(ReportComposer& report, const ReportContent& content, qreal width) {
    report.addHeading(Report::tr("Reading and computer analysis"));
    const QRectF area(0, 0, width, 23 * millimetre);
    const QRectF legend(area.bottomLeft(), QSizeF(width, 6 * millimetre));
    const int frameCount = std::max(1, content.study.recording.frameCount.value_or(content.track.frameCount()));
    const auto paint = [=, track = std::make_shared<ScoreTrack>(content.track),
                        notes = std::make_shared<TimelineNotes>(content.findings, content.reading.landmarks,
                                                                content.transit().tertileStarts(),
                                                                content.readByAnyone())](QPainter& painter) {
        painter.setFont(productFont(qRound(2.5 * millimetre)));
        paintTimeline(painter, area, *track, *notes, {0, frameCount - 1},
                      {.background = QColor(0xf1, 0xf3, 0xf5),
                       .quiet = ruleColour,
                       .text = reportInk,
                       .read = reportGrey,
                       .unit = 2.5});
        painter.setPen(reportGrey);
        paintTimelineLegend(painter, legend, *track);
    };
    Blocks section = textLines(readingOf(content) + u'\n' + analysisOf(content), bodyStyle, width);
    section += {space(2.5), {.height = legend.bottom(), .paint = paint}, space(1)};
    section += textLines(
        Report::tr(
            "The recording from left to right: findings (triangles), the model's suspicion (bars), the mean colour, "
            "and what was read (grey line). The model's suggestions are not findings, and it misses lesions: a "
            "lack of suggestions is not a negative study."),
        smallStyle, width);
    report.add(stacked(section));
}

void addMap(ReportComposer& report, const QImage& figure, qreal width) {
    report.addHeading(Report::tr("Feature map"));
    Blocks section{pictureBlock(figure, {width, 100 * millimetre}), space(2)};
    section += textLines(Report::tr("Each dot is a picture. Those that the model finds alike lie together."),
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
    report.addReadersText();
    addPassage(report, content);
    addScores(report, content.reading);
    const std::vector<Finding>& findings = content.findings;
    report.addHeading(findings.empty() ? Report::tr("Findings") : Report::tr("Findings (%1)").arg(findings.size()));
    if (findings.empty()) {
        report.addText(Report::tr("No findings have been recorded."), absentStyle);
    }
    int number = 0;
    for (const Finding& finding : findings) {
        addFinding(report, content, finding, ++number);
    }
    addTimeline(report, content, width);
    if (!content.mapFigure.isNull()) {
        addMap(report, content.mapFigure, width);
    }
    report.addSignature();
    return report.blocks();
}

} // namespace enteron
