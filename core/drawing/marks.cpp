#include "drawing/marks.h"

#include "drawing/style.h"

namespace enteron {

QRectF fitted(QSizeF picture, const QRectF& area) {
    QRectF result({}, picture.scaled(area.size(), Qt::KeepAspectRatio));
    result.moveCenter(area.center());
    return result;
}

QRectF onPicture(const QRectF& box, const QRectF& picture) {
    return QTransform(picture.width(), 0, 0, picture.height(), picture.x(), picture.y()).mapRect(box);
}

void paintBox(QPainter& painter, const QRectF& box, const QRectF& picture, qreal lineWidth) {
    const QRectF outline = onPicture(box, picture).adjusted(-lineWidth, -lineWidth, lineWidth, lineWidth);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 110), 2 * lineWidth));
    painter.drawRoundedRect(outline, lineWidth, lineWidth);
    painter.setPen(QPen(accentColour, lineWidth));
    painter.drawRoundedRect(outline, lineWidth, lineWidth);
    painter.restore();
}

QPointF fractionOf(QPointF point, const QRectF& picture) {
    const QPointF offset = point - picture.topLeft();
    return {std::clamp(offset.x() / picture.width(), 0.0, 1.0), std::clamp(offset.y() / picture.height(), 0.0, 1.0)};
}

} // namespace enteron
