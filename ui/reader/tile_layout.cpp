#include "ui/reader/tile_layout.h"

namespace enteron {
namespace {

constexpr qreal gap = 2;
constexpr qreal mostZoom = 8;

} // namespace

QRectF TileLayout::cell(int index) const {
    int columns = 1;
    QSizeF size(0, 0);
    for (int tried = 1; tried <= count; ++tried) {
        const int rows = (count + tried - 1) / tried;
        const QSizeF fitting = picture.scaled(area.width() / tried, area.height() / rows, Qt::KeepAspectRatio);
        if (count % tried == 0 && fitting.width() > size.width()) {
            columns = tried;
            size = fitting;
        }
    }
    const int rows = count / columns;
    const int row = index / columns;
    if (zoom > 1) {
        size = {area.width() / columns, area.height() / rows};
    }
    const QPointF place(size.width() * (index % columns - columns / 2.0), size.height() * (row - rows / 2.0));
    return QRectF(area.center() + place, size).adjusted(gap, gap, -gap, -gap);
}

QRectF TileLayout::pictureArea(int index) const {
    const QRectF own = cell(index);
    const QSizeF size = fitted(picture, own).size() * zoom;
    return {own.center() - QPointF(focus.x() * size.width(), focus.y() * size.height()), size};
}

std::optional<int> TileLayout::cellAt(QPointF point) const {
    for (int index = 0; index < count; ++index) {
        if (count == 1 || cell(index).contains(point)) {
            return index;
        }
    }
    return std::nullopt;
}

void TileLayout::zoomTo(qreal factor, QPointF point) {
    const int index = cellAt(point).value_or(0);
    const QPointF fraction = fractionOf(point, pictureArea(index));
    zoom = factor < 1.01 ? 1 : std::min(factor, mostZoom);
    pan(point - onPicture({fraction, fraction}, pictureArea(index)).topLeft());
}

void TileLayout::pan(QPointF pixels) {
    const QSizeF size = pictureArea(0).size();
    const auto held = [](qreal wanted, qreal share) {
        return std::clamp(wanted, std::min(share, 1.0) / 2, 1 - std::min(share, 1.0) / 2);
    };
    focus = {held(focus.x() - pixels.x() / size.width(), cell(0).width() / size.width()),
             held(focus.y() - pixels.y() / size.height(), cell(0).height() / size.height())};
}

} // namespace enteron
