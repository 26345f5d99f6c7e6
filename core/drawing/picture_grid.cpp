#include "drawing/picture_grid.h"

#include "drawing/style.h"

#include <QPainter>

namespace enteron {

QImage pictureGrid(const std::vector<TitledPicture>& cells, int columns, int titlePixels) {
    constexpr int gap = 8;
    const QSize picture = cells.at(0).picture.size();
    const int band = titlePixels * 3 / 2;
    const QSize cell = picture + QSize(gap, gap + band);
    const int count = static_cast<int>(cells.size());
    QImage grid(gap + columns * cell.width(), gap + (count + columns - 1) / columns * cell.height(),
                QImage::Format_RGB32);
    grid.fill(Qt::white);
    QPainter painter(&grid);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setFont(productFont(std::max(1, titlePixels)));
    for (int i = 0; i < count; ++i) {
        const QPoint corner(gap + i % columns * cell.width(), gap + i / columns * cell.height());
        painter.drawText(QRect(corner, QSize(picture.width(), band)), Qt::AlignVCenter, cells[i].title);
        painter.drawImage(QRect(corner + QPoint(0, band), picture), cells[i].picture);
    }
    return grid;
}

} // namespace enteron
