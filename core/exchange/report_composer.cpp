#include "exchange/report_composer.h"

#include "drawing/marks.h"

namespace enteron {
namespace {

constexpr QColor headingColour(0x14, 0x5a, 0x78);
constexpr qreal pictureSide = 48 * millimetre;
constexpr qreal gutter = 6 * millimetre;

Blocks stated(const QString& text, qreal width, qreal left = 0) {
    return text.trimmed().isEmpty() ? textLines(ReportComposer::tr("Not stated"), absentStyle, width, left)
                                    : textLines(text.trimmed(), bodyStyle, width, left);
}

} // namespace

Block rule(qreal width) {
    constexpr qreal thickness = 0.2 * millimetre;
    return {.height = thickness,
            .paint = [width](QPainter& painter) { painter.fillRect(QRectF(0, 0, width, thickness), ruleColour); }};
}

QString reportTitle(StudyKind kind) {
    return kind == StudyKind::Capsule ? ReportComposer::tr("Capsule endoscopy report")
                                      : ReportComposer::tr("Colonoscopy polyp report");
}

ReportComposer::ReportComposer(const ReportContent& content, qreal width, const QStringList& warnings,
                               const Field& first, const Field& second)
    : m_width(width) {
    addText(reportTitle(content.study.kind), {19, QFont::Medium, headingColour});
    add(space(3));
    for (const QString& warning : warnings) {
        if (!warning.isEmpty()) {
            addWarning(warning);
        }
    }
    const StudyDetails& details = content.reading.details;
    const Patient& patient = details.patient;
    addRow({{{tr("Patient"), patient.name},
             {tr("Date of birth"), displayDate(patient.birthDate)},
             {tr("Patient ID"), patient.id}}});
    addRow({{{tr("Examination date"), displayDate(details.date)},
             {tr("Device"), details.device},
             {tr("Reader"), details.readerName}}});
    addRow({{first, second, {tr("Report date"), displayDate(content.createdAt.date())}}});
    addHeading(tr("Indication"));
    m_blocks += stated(details.indication, m_width);
    addHeading(tr("Conclusion"));
    m_blocks += stated(details.conclusion, m_width);
}

void ReportComposer::addWarning(const QString& warning) {
    const Block text =
        stacked({space(2), stacked(textLines(warning, {10, QFont::Medium, reportInk}, m_width - gutter, gutter / 2)),
                 space(1)});
    const auto paintPanel = [area = QRectF(0, 0, m_width, text.height)](QPainter& painter) {
        painter.fillRect(area, QColor(0xfd, 0xf0, 0xd2));
    };
    m_blocks += {overlaid({{.paint = paintPanel}, text}), space(4)};
}

void ReportComposer::addRow(const std::array<Field, 3>& fields) {
    const qreal pitch = (m_width + gutter) / static_cast<qreal>(fields.size());
    Blocks columns;
    for (const auto& [label, value] : fields) {
        const qreal left = pitch * static_cast<qreal>(columns.size());
        Blocks column = textLines(label, smallStyle, pitch - gutter, left);
        columns.push_back(stacked(column += stated(value, pitch - gutter, left)));
    }
    m_blocks += {overlaid(columns), space(2.5)};
}

void ReportComposer::addHeading(const QString& title) {
    Block heading = stacked(
        {space(4), stacked(textLines(title, {12, QFont::Medium, headingColour}, m_width)), rule(m_width), space(2.5)});
    heading.keepWithNext = true;
    add(heading);
}

void ReportComposer::addText(const QString& text, const TextStyle& style) {
    m_blocks += textLines(text, style, m_width);
}

void ReportComposer::addCaptionedPicture(const QImage& picture, const std::vector<QRectF>& boxes,
                                         const Caption& caption) {
    const QRectF area({}, picture.isNull()
                              ? QSizeF(0, 0)
                              : QSizeF(picture.size()).scaled(pictureSide, pictureSide, Qt::KeepAspectRatio));
    const Block image{.height = area.height(), .paint = [picture, area, boxes](QPainter& painter) {
                          painter.setRenderHints(QPainter::LosslessImageRendering | QPainter::SmoothPixmapTransform);
                          painter.drawImage(area, picture);
                          for (const QRectF& box : boxes) {
                              paintBox(painter, box, area, 0.35 * millimetre);
                          }
                      }};
    Blocks lines;
    for (const auto& [text, style] : caption) {
        if (!text.isEmpty()) {
            lines += textLines(text, style, m_width - pictureSide - gutter, pictureSide + gutter);
        }
    }
    auto rest = lines.begin();
    for (qreal height = 0; rest != lines.end() && height < pictureSide; ++rest) {
        height += rest->height;
    }
    add(overlaid({image, stacked({lines.begin(), rest})}));
    m_blocks += {rest, lines.end()};
    add(space(4));
}

} // namespace enteron
