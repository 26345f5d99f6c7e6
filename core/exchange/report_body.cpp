#include "exchange/report_body.h"

#include "drawing/marks.h"
#include "drawing/timeline.h"
#include "study/terms.h"

namespace enteron {
namespace {

constexpr QColor headingColour(0x14, 0x5a, 0x78);
constexpr QColor ruleColour(0xc9, 0xcf, 0xd4);
constexpr TextStyle bodyStyle{10, QFont::Normal, reportInk};
constexpr TextStyle absentStyle{10, QFont::Normal, reportGrey};
constexpr TextStyle smallStyle{8.5, QFont::Normal, reportGrey};
constexpr qreal keyImageSide = 48 * millimetre;
constexpr qreal gutter = 6 * millimetre;

class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    Report(const ReportContent& content, qreal width)
        : m_content(content), m_details(content.reading.details), m_width(width) {}

    Blocks compose() {
        m_blocks += textLines(tr("Capsule endoscopy report"), {19, QFont::Medium, headingColour}, m_width);
        m_blocks.push_back(space(3));
        addWarnings();
        addParticulars();
        addSection(tr("Indication"), m_details.indication);
        addSection(tr("Conclusion"), m_details.conclusion);
        addFindings();
        addAnalysis();
        return m_blocks;
    }

private:
    void addWarnings() {
        const Recording& recording = m_content.study.recording;
        for (const QString& warning :
             {recording.synthetic ? syntheticNotice() : QString(), incompletenessNotice(recording.integrity)}) {
            if (!warning.isEmpty()) {
                const Block text =
                    stacked({space(2),
                             stacked(textLines(warning, {10, QFont::Medium, reportInk}, m_width - gutter, gutter / 2)),
                             space(1)});
                const auto paintPanel = [area = QRectF(0, 0, m_width, text.height)](QPainter& painter) {
                    painter.fillRect(area, QColor(0xfd, 0xf0, 0xd2));
                };
                m_blocks += {overlaid({{.paint = paintPanel}, text}), space(4)};
            }
        }
    }

    [[nodiscard]] static Blocks stated(const QString& text, qreal width, qreal left = 0) {
        return text.trimmed().isEmpty() ? textLines(tr("Not stated"), absentStyle, width, left)
                                        : textLines(text.trimmed(), bodyStyle, width, left);
    }

    void addRow(const std::array<std::pair<QString, QString>, 3>& fields) {
        const qreal pitch = (m_width + gutter) / static_cast<qreal>(fields.size());
        Blocks columns;
        for (const auto& [label, value] : fields) {
            const qreal left = pitch * static_cast<qreal>(columns.size());
            Blocks column = textLines(label, smallStyle, pitch - gutter, left);
            columns.push_back(stacked(column += stated(value, pitch - gutter, left)));
        }
        m_blocks += {overlaid(columns), space(2.5)};
    }

    [[nodiscard]] QString length() const {
        const std::optional<int> frames = m_content.study.recording.frameCount;
        if (!frames) {
            return tr("Not yet known");
        }
        const std::optional<double> seconds = m_details.clock.secondsAt(*frames);
        return tr("%1 frames").arg(countText(*frames)) + (seconds ? " · " + clockText(*seconds) : QString());
    }

    void addParticulars() {
        const Patient& patient = m_details.patient;
        addRow({{{tr("Patient"), patient.name},
                 {tr("Date of birth"), displayDate(patient.birthDate)},
                 {tr("Patient ID"), patient.id}}});
        addRow({{{tr("Examination date"), displayDate(m_details.date)},
                 {tr("Capsule"), m_details.device},
                 {tr("Reader"), m_details.readerName}}});
        addRow({{{tr("Recording"), m_content.study.recording.displayName()},
                 {tr("Length"), length()},
                 {tr("Report date"), displayDate(m_content.createdAt.date())}}});
    }

    void addHeading(const QString& title) {
        Block heading = stacked({space(4), stacked(textLines(title, {12, QFont::Medium, headingColour}, m_width)),
                                 rule(m_width), space(2.5)});
        heading.keepWithNext = true;
        m_blocks.push_back(heading);
    }

    void addSection(const QString& title, const QString& text) {
        addHeading(title);
        m_blocks += stated(text, m_width);
    }

    void addFindings() {
        const std::vector<Finding>& findings = m_content.reading.findings;
        addHeading(findings.empty() ? tr("Findings") : tr("Findings (%1)").arg(findings.size()));
        if (findings.empty()) {
            m_blocks += textLines(tr("No findings have been recorded."), absentStyle, m_width);
        }
        int number = 0;
        for (const Finding& finding : findings) {
            addFinding(finding, ++number);
        }
    }

    [[nodiscard]] Blocks caption(const Finding& finding, int number) const {
        const qreal left = keyImageSide + gutter;
        const qreal width = m_width - left;
        QString place = m_details.clock.position(finding.frames);
        if (finding.frames.count() > 1) {
            place += " · " + tr("picture: frame %1").arg(countText(finding.keyFrame));
        }
        place.front() = place.front().toUpper();
        Blocks lines = textLines(QString("%1. %2").arg(number).arg(termName(finding.term)),
                                 {11, QFont::Medium, reportInk}, width, left);
        lines += textLines(place, bodyStyle, width, left);
        lines += textLines(finding.origin == FindingOrigin::Drawn
                               ? tr("Marked by the reader")
                               : tr("Suggested by %1, accepted by the reader").arg(finding.model),
                           smallStyle, width, left);
        if (!finding.note.trimmed().isEmpty()) {
            lines.push_back(space(2));
            lines += textLines(finding.note.trimmed(), bodyStyle, width, left);
        }
        return lines;
    }

    void addFinding(const Finding& finding, int number) {
        const QImage picture = m_content.keyImages.at(finding.keyFrame);
        const QRectF area({}, QSizeF(picture.size()).scaled(keyImageSide, keyImageSide, Qt::KeepAspectRatio));
        const Block image{.height = area.height(), .paint = [picture, area, finding](QPainter& painter) {
                              painter.setRenderHints(QPainter::LosslessImageRendering |
                                                     QPainter::SmoothPixmapTransform);
                              painter.drawImage(area, picture);
                              paintMarks(painter, finding, finding.keyFrame, area, 0.35 * millimetre);
                          }};
        // The caption stays beside its picture. Only the rest of a long note may run on to the next page.
        const Blocks lines = caption(finding, number);
        auto rest = lines.begin();
        for (qreal height = 0; rest != lines.end() && height < image.height; ++rest) {
            height += rest->height;
        }
        m_blocks.push_back(overlaid({image, stacked({lines.begin(), rest})}));
        m_blocks += {rest, lines.end()};
        m_blocks.push_back(space(4));
    }

    [[nodiscard]] QString coverage() const {
        const ScoreTrack& track = m_content.track;
        const QString scored = countText(track.framesWith(PictureStatus::Scored));
        QStringList sentences{
            track.complete ? tr("The model %1 scored %2 of %3 frames.")
                                 .arg(track.model.version(), scored, countText(track.frameCount()))
                           : tr("The analysis is not finished: the model %1 has scored only the first %2 frames.")
                                 .arg(track.model.version(), scored)};
        if (const int frames = track.framesWith(PictureStatus::NoField); frames > 0) {
            sentences << tr("Frames that are too dark or show no endoscopic picture: %1.").arg(countText(frames));
        }
        if (const int frames = track.framesWith(PictureStatus::Unreadable); frames > 0) {
            sentences << tr("Unreadable frames: %1.").arg(countText(frames));
        }
        sentences << tr("Suggestions: %1 accepted, %2 rejected, %3 undecided.")
                         .arg(countText(m_content.suggestionsWith(Verdict::Accepted)),
                              countText(m_content.suggestionsWith(Verdict::Rejected)),
                              countText(m_content.suggestionsWith(std::nullopt)));
        return sentences.join(u' ');
    }

    void addAnalysis() {
        addHeading(tr("Computer analysis"));
        if (m_content.track.model.hash.isEmpty()) {
            m_blocks += textLines(tr("This study has not been analysed by a model."), bodyStyle, m_width);
            return;
        }
        const QRectF area(0, 0, m_width, 17 * millimetre);
        const int frameCount = m_content.study.recording.frameCount.value_or(m_content.track.frameCount());
        const auto paint = [area, frameCount, track = std::make_shared<ScoreTrack>(m_content.track),
                            findings = m_content.reading.findings](QPainter& painter) {
            paintTimeline(
                painter, area, *track, findings, frameCount,
                {.background = QColor(0xf1, 0xf3, 0xf5), .quiet = ruleColour, .text = reportInk, .unit = 2.5});
        };
        Blocks section = textLines(coverage(), bodyStyle, m_width);
        section += {space(2.5), {.height = area.height(), .paint = paint}, space(2)};
        section += textLines(
            tr("The recording from left to right: the reader's findings (triangles), the model's suspicion (bars) and "
               "the mean colour. The model's suggestions are not findings, and it misses lesions: a lack of "
               "suggestions is not a negative study."),
            smallStyle, m_width);
        m_blocks.push_back(stacked(section));
    }

    const ReportContent& m_content;
    const StudyDetails& m_details;
    qreal m_width;
    Blocks m_blocks;
};

} // namespace

Block rule(qreal width) {
    constexpr qreal thickness = 0.2 * millimetre;
    return {.height = thickness,
            .paint = [width](QPainter& painter) { painter.fillRect(QRectF(0, 0, width, thickness), ruleColour); }};
}

Blocks reportBody(const ReportContent& content, qreal width) {
    return Report(content, width).compose();
}

} // namespace enteron
