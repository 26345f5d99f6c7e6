#pragma once

#include "study/finding.h"
#include "study/heat_map.h"

#include <QPainter>

namespace enteron {

/// The largest rectangle of the picture's shape, centred in `area`.
QRectF fitted(QSizeF picture, const QRectF& area);

/// Where a box in fractions lies on a picture drawn in `picture`.
QRectF onPicture(const QRectF& box, const QRectF& picture);

/// The line of a box or an ellipse runs outside it, so that it covers nothing of what was marked.
void paintMark(QPainter& painter, const Mark& mark, const QRectF& picture, qreal lineWidth);

/// In green, which no mucosa has.
void paintHeatMap(QPainter& painter, const HeatMap& heat, const QRectF& picture);

/// A point in fractions of the picture, held within it.
QPointF fractionOf(QPointF point, const QRectF& picture);

} // namespace enteron
