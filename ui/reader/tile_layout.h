#pragma once

#include "drawing/marks.h"

namespace enteron {

/// Where each of a screenful's pictures goes, and which part of them shows when zoomed.
struct TileLayout {
    QRectF area;
    QSizeF picture{1, 1};
    int count = 1;
    qreal zoom = 1;
    /// The point in the middle of each cell, in fractions of the picture.
    QPointF focus{0.5, 0.5};

    /// Row by row, in as many columns as make the pictures largest.
    [[nodiscard]] QRectF cell(int index) const;
    /// The whole picture, which reaches beyond its cell when zoomed.
    [[nodiscard]] QRectF pictureArea(int index) const;
    [[nodiscard]] std::optional<int> cellAt(QPointF point) const;

    /// What lies under `point` stays there.
    void zoomTo(qreal factor, QPointF point);
    void pan(QPointF pixels);
};

} // namespace enteron
