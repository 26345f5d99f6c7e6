#pragma once

#include <QPainter>

namespace enteron {

/// The largest rectangle of the picture's shape, centred in `area`.
QRectF fitted(QSizeF picture, const QRectF& area);

/// Where a box in fractions lies on a picture drawn in `picture`.
QRectF onPicture(const QRectF& box, const QRectF& picture);

/// The line runs outside the box, so that it covers nothing of what was marked.
void paintBox(QPainter& painter, const QRectF& box, const QRectF& picture, qreal lineWidth);

/// A point in fractions of the picture, held within it.
QPointF fractionOf(QPointF point, const QRectF& picture);

} // namespace enteron
