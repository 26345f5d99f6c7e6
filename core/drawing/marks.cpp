#include "drawing/marks.h"

#include "drawing/style.h"

#include <QPainterPath>

namespace enteron {
namespace {

QPainterPath outlineOf(const Mark& mark, const QRectF& picture, qreal lineWidth) {
    const QRectF around = onPicture(mark.box, picture).adjusted(-lineWidth, -lineWidth, lineWidth, lineWidth);
    QPainterPath path;
    if (mark.shape == MarkShape::Box) {
        path.addRoundedRect(around, lineWidth, lineWidth);
    } else if (mark.shape == MarkShape::Ellipse) {
        path.addEllipse(around);
    } else {
        const auto at = [&](QPointF fraction) { return onPicture({fraction, fraction}, picture).topLeft(); };
        const QLineF shaft(at(mark.box.bottomRight()), at(mark.box.topLeft()));
        for (const QLineF& line : {shaft, QLineF::fromPolar(7 * lineWidth, shaft.angle() + 28).translated(shaft.p1()),
                                   QLineF::fromPolar(7 * lineWidth, shaft.angle() - 28).translated(shaft.p1())}) {
            path.moveTo(line.p1());
            path.lineTo(line.p2());
        }
    }
    return path;
}

} // namespace

QRectF fitted(QSizeF picture, const QRectF& area) {
    QRectF result({}, picture.scaled(area.size(), Qt::KeepAspectRatio));
    result.moveCenter(area.center());
    return result;
}

QRectF onPicture(const QRectF& box, const QRectF& picture) {
    return QTransform(picture.width(), 0, 0, picture.height(), picture.x(), picture.y()).mapRect(box);
}

void paintMark(QPainter& painter, const Mark& mark, const QRectF& picture, qreal lineWidth) {
    const QPainterPath outline = outlineOf(mark, picture, lineWidth);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(outline, QPen(QColor(0, 0, 0, 110), 2 * lineWidth, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(outline, QPen(accentColour, lineWidth, Qt::SolidLine, Qt::RoundCap));
    painter.restore();
}

void paintHeatMap(QPainter& painter, const HeatMap& heat, const QRectF& picture) {
    if (heat.columns == 0) {
        return;
    }
    QImage tint(heat.columns, static_cast<int>(heat.cells.size()) / heat.columns, QImage::Format_ARGB32);
    for (int i = 0; i < tint.width() * tint.height(); ++i) {
        tint.setPixel(i % heat.columns, i / heat.columns, qRgba(0, 255, 170, qRound(140 * heat.cells[i])));
    }
    painter.drawImage(onPicture(heat.region, picture), tint);
}

QPointF fractionOf(QPointF point, const QRectF& picture) {
    const QPointF offset = point - picture.topLeft();
    return {std::clamp(offset.x() / picture.width(), 0.0, 1.0), std::clamp(offset.y() / picture.height(), 0.0, 1.0)};
}

} // namespace enteron
