#include "exchange/report_pages.h"

#include "exchange/report_composer.h"
#include "study/error.h"
#include "study/language.h"

#include <QBuffer>
#include <QPdfWriter>

namespace enteron {
namespace {

constexpr qreal sideMargin = 19 * millimetre;
constexpr qreal topMargin = 13 * millimetre;
constexpr qreal cornerWidth = 40 * millimetre;

} // namespace

qreal ReportPages::bodyWidth() const {
    return pageSize().width() - 2 * sideMargin;
}

qreal ReportPages::footerTop() const {
    return pageSize().height() - 18 * millimetre;
}

Block ReportPages::twoSided(const QString& left, const QString& right, const TextStyle& style) const {
    const qreal split = bodyWidth() - cornerWidth;
    Blocks leftLines = textLines(left, style, split);
    leftLines.resize(std::min<std::size_t>(leftLines.size(), 3));
    return overlaid({stacked(leftLines), stacked(textLines(right, style, cornerWidth, split, Qt::AlignRight))});
}

ReportPages::ReportPages(const ReportContent& content) : m_paper(content.letterhead.pageSize()) {
    const QString state =
        content.signature ? tr("Signed, version %1").arg(content.signature->version) : tr("DRAFT, not signed");
    m_header = stacked({twoSided(content.reading.details.patient.caption(), state, {9, QFont::Medium, reportInk}),
                        space(1), rule(bodyWidth()), space(6)});
    m_pages = paginate((content.study.kind == StudyKind::Capsule ? capsuleReport : polypReport)(content, bodyWidth()),
                       footerTop() - topMargin - m_header.height - 3 * millimetre);
}

void ReportPages::paint(QPainter& painter, int page) const {
    const Block footer = twoSided((researchUseNotice() + u' ' + translationNotice()).trimmed(),
                                  tr("Page %1 of %2").arg(page + 1).arg(count()), {8, QFont::Normal, reportGrey});
    painter.save();
    painter.translate(sideMargin, topMargin);
    stacked({m_header, m_pages.at(page)}).paint(painter);
    painter.translate(0, footerTop() - topMargin);
    stacked({rule(bodyWidth()), space(2), footer}).paint(painter);
    painter.restore();
}

bool ReportPages::printOn(QPagedPaintDevice& device) const {
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    // A printer may hold other paper than the report is laid out for.
    const qreal scale = std::min(device.width() / pageSize().width(), device.height() / pageSize().height());
    painter.scale(scale, scale);
    bool begun = false;
    for (int page = 0; page < count(); ++page) {
        if (device.pageRanges().isEmpty() || device.pageRanges().contains(page + 1)) {
            if (std::exchange(begun, true)) {
                device.newPage();
            }
            paint(painter, page);
        }
    }
    return painter.end();
}

QByteArray reportPdf(const ReportContent& content) {
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    const ReportPages pages(content);
    QPdfWriter writer(&out);
    writer.setTitle(content.title());
    writer.setCreator("Enteron");
    writer.setResolution(pageDpi);
    writer.setPageLayout(QPageLayout(pages.paper(), QPageLayout::Portrait, {}));
    if (!pages.printOn(writer)) {
        throw Error(ReportPages::tr("The PDF cannot be written: %1.").arg(out.errorString()));
    }
    return out.data();
}

} // namespace enteron
