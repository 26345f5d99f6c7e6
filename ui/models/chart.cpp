#include "ui/models/chart.h"

#include "drawing/map_painting.h"
#include "drawing/style.h"

#include <QLocale>
#include <QtMath>

namespace enteron {

Chart::Chart(const QString& title, QString axis) : m_axis(std::move(axis)) {
    setAccessibleName(title);
    setMinimumSize(200, 190);
}

void Chart::add(const QString& line, QPointF point) {
    auto found = std::ranges::find(m_lines, line, [](const auto& entry) { return entry.first; });
    if (found == m_lines.end()) {
        found = m_lines.emplace(found, line, QPolygonF());
    }
    found->second << point;
    m_top = std::max(m_top, qCeil(2 * point.y() - 1e-6) / 2.0);
    update();
}

void Chart::clear() {
    m_lines.clear();
    m_top = 1;
    update();
}

void Chart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawText(rect(), Qt::AlignTop, accessibleName());
    painter.setFont(productFont(11));
    MapColours key;
    for (const auto& [name, points] : m_lines) {
        key.legend.push_back({seriesColour(static_cast<int>(key.legend.size())), name});
    }
    const qreal legend = legendHeight(painter.font(), width(), key);
    const QRectF plot = QRectF(rect()).adjusted(30, 28, -6, -20 - legend);
    for (const qreal share : {0.0, 0.5, 1.0}) {
        const qreal y = plot.bottom() - share * plot.height();
        painter.setPen(palette().color(QPalette::Mid));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRectF(0, y - 8, plot.left() - 4, 16), Qt::AlignRight | Qt::AlignVCenter,
                         QLocale().toString(share * m_top));
    }
    painter.drawText(QRectF(plot.bottomLeft(), QSizeF(plot.width(), 18)), Qt::AlignRight | Qt::AlignVCenter, m_axis);
    paintLegend(painter, QRectF(0, height() - legend, width(), legend), key);
    const QTransform onPlot(plot.width(), 0, 0, -plot.height() / m_top, plot.left(), plot.bottom());
    for (std::size_t i = 0; i < m_lines.size(); ++i) {
        // The second line is dashed, so that colour is not the only cue.
        painter.setPen(QPen(key.legend[i].colour, 1.8, std::array{Qt::SolidLine, Qt::DashLine, Qt::DotLine}.at(i % 3)));
        painter.drawPolyline(onPlot.map(m_lines[i].second));
    }
}

} // namespace enteron
