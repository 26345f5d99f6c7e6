#include "exchange/report_pages.h"

#include "exchange/report_composer.h"
#include "study/error.h"

#include <QPdfWriter>

namespace enteron {
namespace {

constexpr qreal sideMargin = 19 * millimetre;
constexpr qreal topMargin = 13 * millimetre;
constexpr qreal footerTop = ReportPages::pageSize.height() - 18 * millimetre;
constexpr qreal bodyWidth = ReportPages::pageSize.width() - 2 * sideMargin;
constexpr qreal cornerWidth = 32 * millimetre;

Block twoSided(const QString& left, const QString& right, const TextStyle& style) {
    Blocks leftLines = textLines(left, style, bodyWidth - cornerWidth);
    leftLines.resize(std::min<std::size_t>(leftLines.size(), 3));
    return overlaid(
        {stacked(leftLines), stacked(textLines(right, style, cornerWidth, bodyWidth - cornerWidth, Qt::AlignRight))});
}

} // namespace

ReportPages::ReportPages(const ReportContent& content)
    : m_header(stacked(
          {twoSided(content.reading.details.patient.caption(), tr("DRAFT, not signed"), {9, QFont::Medium, reportInk}),
           space(1), rule(bodyWidth), space(6)})),
      m_pages(paginate((content.study.kind == StudyKind::Capsule ? capsuleReport : polypReport)(content, bodyWidth),
                       footerTop - topMargin - m_header.height - 3 * millimetre)) {}

void ReportPages::paint(QPainter& painter, int page) const {
    const Block footer =
        twoSided(researchUseNotice(), tr("Page %1 of %2").arg(page + 1).arg(count()), {8, QFont::Normal, reportGrey});
    painter.save();
    painter.translate(sideMargin, topMargin);
    stacked({m_header, m_pages.at(page)}).paint(painter);
    painter.translate(0, footerTop - topMargin);
    stacked({rule(bodyWidth), space(2), footer}).paint(painter);
    painter.restore();
}

void writeReportPdf(const ReportContent& content, QIODevice& out) {
    QPdfWriter writer(&out);
    writer.setTitle(reportTitle(content.study.kind));
    writer.setCreator("Enteron");
    writer.setResolution(pageDpi);
    writer.setPageLayout(QPageLayout(QPageSize(QPageSize::A4), QPageLayout::Portrait, {}));
    QPainter painter;
    if (!painter.begin(&writer)) {
        throw Error(ReportPages::tr("The PDF cannot be written: %1.").arg(out.errorString()));
    }
    const ReportPages pages(content);
    for (int page = 0; page < pages.count(); ++page) {
        if (page > 0) {
            writer.newPage();
        }
        pages.paint(painter, page);
    }
}

} // namespace enteron
