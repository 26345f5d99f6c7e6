#include "ui/report/report_preview.h"

#include <QScrollBar>

namespace enteron {
namespace {

constexpr int gap = 20;
constexpr int widestPage = 860;

} // namespace

ReportPreview::ReportPreview() {
    setAccessibleName(tr("Report preview"));
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(30);
}

void ReportPreview::showContent(const ReportContent& content) {
    m_pages.emplace(content);
    fitScrollBar();
    viewport()->update();
}

QRectF ReportPreview::areaOf(int page) const {
    const qreal width = std::min(widestPage, viewport()->width() - 2 * gap);
    const qreal height = m_pages ? width * m_pages->pageSize().height() / m_pages->pageSize().width() : 0;
    return {(viewport()->width() - width) / 2, gap + page * (height + gap), width, height};
}

void ReportPreview::fitScrollBar() {
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(0, qCeil(areaOf(m_pages ? m_pages->count() : 0).top()) - viewport()->height());
}

void ReportPreview::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
}

void ReportPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().base().color().darker(115));
    painter.setRenderHint(QPainter::Antialiasing);
    for (int page = 0; m_pages && page < m_pages->count(); ++page) {
        const QRectF area = areaOf(page).translated(0, -verticalScrollBar()->value());
        if (area.intersects(viewport()->rect())) {
            painter.fillRect(area, Qt::white);
            painter.translate(area.topLeft());
            const qreal scale = area.width() / m_pages->pageSize().width();
            painter.scale(scale, scale);
            m_pages->paint(painter, page);
            painter.resetTransform();
        }
    }
}

} // namespace enteron
