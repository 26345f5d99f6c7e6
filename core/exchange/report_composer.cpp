#include "exchange/report_composer.h"

#include "drawing/marks.h"
#include "exchange/signing.h"
#include "study/forms.h"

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

Block pictureBlock(const QImage& picture, QSizeF size, const std::vector<Mark>& marks, qreal left) {
    const QRectF area({left, 0},
                      picture.isNull() ? QSizeF(0, 0) : QSizeF(picture.size()).scaled(size, Qt::KeepAspectRatio));
    return {.height = area.height(), .paint = [picture, area, marks](QPainter& painter) {
                painter.setRenderHints(QPainter::LosslessImageRendering | QPainter::SmoothPixmapTransform);
                painter.drawImage(area, picture);
                for (const Mark& mark : marks) {
                    paintMark(painter, mark, area, 0.35 * millimetre);
                }
            }};
}

ReportComposer::ReportComposer(const ReportContent& content, qreal width, const QStringList& warnings,
                               const Field& first, const Field& second)
    : m_content(content), m_width(width) {
    addLetterhead();
    addText(content.title(), {19, QFont::Medium, headingColour});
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
    addRow({{{details.accession.isEmpty() ? tr("Examination date") : tr("Examination date and accession"),
              details.accession.isEmpty() ? displayDate(details.date)
                                          : displayDate(details.date) + " · " + details.accession},
             {tr("Device"), details.device},
             {tr("Reader"), content.author()}}});
    addRow({{first, second, {tr("Report date"), displayDate(content.createdAt.date())}}});
}

void ReportComposer::addLetterhead() {
    const Letterhead& letterhead = m_content.letterhead;
    if (letterhead.clinic.isEmpty() && letterhead.logo.isNull()) {
        return;
    }
    const QSizeF logo = QSizeF(letterhead.logo.size()).scaled(50 * millimetre, 16 * millimetre, Qt::KeepAspectRatio);
    const qreal textWidth = m_width - 56 * millimetre;
    Blocks name = textLines(letterhead.clinic.section(u'\n', 0, 0), {12, QFont::Medium, reportInk}, textWidth);
    name += textLines(letterhead.clinic.section(u'\n', 1), smallStyle, textWidth);
    m_blocks += {overlaid({stacked(name), pictureBlock(letterhead.logo, logo, {}, m_width - logo.width())}), space(3)};
}

void ReportComposer::addReadersText() {
    const Reading& reading = m_content.reading;
    QStringList answers;
    for (const Form form = indicationForm(); const QuestionGroup& group : form.front().groups) {
        const Question& question = group.front();
        if (const QString answer = reading.answer(question.code); !answer.isEmpty()) {
            answers << tr("%1: %2").arg(question.label, question.nameOf(answer));
        }
    }
    addHeading(tr("Indication"));
    m_blocks += stated(answers.join(" · ") + u'\n' + reading.details.indication.trimmed(), m_width);
    addHeading(tr("Conclusion"));
    m_blocks += stated(reading.details.conclusion, m_width);
    if (const QStringList limits = limitsOf(m_content); !limits.isEmpty()) {
        m_blocks.back().keepWithNext = true;
        add({.height = 2 * millimetre, .paint = space(0).paint, .keepWithNext = true});
        addWarning(tr("Limits of this reading") + "\n• " + limits.join("\n• "));
    }
}

void ReportComposer::addSignature() {
    const auto lineOf = [](const Signature& signature) {
        return tr("Version %1, signed by %2 on %3 at %4.")
            .arg(QString::number(signature.version), signature.reader, displayDate(signature.time.date()),
                 signature.time.toString("HH:mm"));
    };
    m_blocks.back().keepWithNext = true;
    Blocks lines{space(5), rule(m_width), space(2)};
    lines +=
        textLines(m_content.signature ? lineOf(*m_content.signature) : tr("DRAFT: this report has not been signed."),
                  {10, QFont::Medium, reportInk}, m_width);
    if (!m_content.earlier.empty()) {
        lines += textLines(tr("It amends: %1").arg(lineOf(m_content.earlier.back())), smallStyle, m_width);
    }
    add(stacked(lines));
}

void ReportComposer::addWarning(const QString& warning) {
    Blocks lines =
        textLines(warning.section(u'\n', 0, 0), {10, QFont::Medium, reportInk}, m_width - gutter, gutter / 2);
    if (warning.contains(u'\n')) {
        lines += textLines(warning.section(u'\n', 1), {9, QFont::Normal, reportInk}, m_width - gutter, gutter / 2);
    }
    const Block text = stacked({space(2), stacked(lines), space(1)});
    const auto paintPanel = [area = QRectF(0, 0, m_width, text.height)](QPainter& painter) {
        painter.fillRect(area, QColor(0xfd, 0xf0, 0xd2));
    };
    m_blocks += {overlaid({{.paint = paintPanel}, text}), space(2.5)};
}

void ReportComposer::addRow(const std::array<Field, 3>& fields) {
    const qreal pitch = (m_width + gutter) / static_cast<qreal>(fields.size());
    Blocks columns;
    for (const auto& [label, value] : fields) {
        const qreal left = pitch * static_cast<qreal>(columns.size());
        Blocks column = textLines(label, smallStyle, pitch - gutter, left);
        columns.push_back(label.isEmpty() ? space(0) : stacked(column += stated(value, pitch - gutter, left)));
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

void ReportComposer::addCaptionedPicture(const QImage& picture, const std::vector<Mark>& marks,
                                         const Caption& caption) {
    const Block image = pictureBlock(picture, {pictureSide, pictureSide}, marks);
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
    m_blocks.back().height += 4 * millimetre;
}

} // namespace enteron
