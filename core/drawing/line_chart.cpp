#include "drawing/line_chart.h"

#include "drawing/map_painting.h"
#include "drawing/style.h"

#include <QLocale>
#include <QtMath>

namespace enteron {

void LineChart::add(const QString& line, QPointF point) {
    auto found = std::ranges::find(lines, line, [](const auto& entry) { return entry.first; });
    if (found == lines.end()) {
        found = lines.emplace(found, line, QPolygonF());
    }
    found->second << point;
    top = std::max(top, qCeil(2 * point.y() - 1e-6) / 2.0);
}

void LineChart::paint(QPainter& painter, QSizeF size, const QPalette& palette) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette.color(QPalette::WindowText));
    painter.drawText(QRectF({}, size), Qt::AlignTop, title);
    painter.setFont(productFont(11));
    MapColours key;
    for (const auto& [name, points] : lines) {
        key.legend.push_back({seriesColour(static_cast<int>(key.legend.size())), name});
    }
    const qreal legend = legendHeight(painter.font(), size.width(), key);
    const QRectF plot = QRectF({}, size).adjusted(30, 28, -6, -20 - legend);
    for (const qreal share : {0.0, 0.5, 1.0}) {
        const qreal y = plot.bottom() - share * plot.height();
        painter.setPen(palette.color(QPalette::Mid));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(palette.color(QPalette::PlaceholderText));
        painter.drawText(QRectF(0, y - 8, plot.left() - 4, 16), Qt::AlignRight | Qt::AlignVCenter,
                         QLocale().toString(share * top));
    }
    painter.drawText(QRectF(plot.bottomLeft(), QSizeF(plot.width(), 18)), Qt::AlignRight | Qt::AlignVCenter, axis);
    paintLegend(painter, QRectF(0, size.height() - legend, size.width(), legend), key);
    const QTransform onPlot(plot.width(), 0, 0, -plot.height() / top, plot.left(), plot.bottom());
    for (std::size_t i = 0; i < lines.size(); ++i) {
        // The second line is dashed, so that colour is not the only cue.
        painter.setPen(QPen(key.legend[i].colour, 1.8, std::array{Qt::SolidLine, Qt::DashLine, Qt::DotLine}.at(i % 3)));
        painter.drawPolyline(onPlot.map(lines[i].second));
    }
}

} // namespace enteron
