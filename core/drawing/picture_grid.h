#pragma once

#include <QImage>

namespace enteron {

struct TitledPicture {
    QString title;
    QImage picture;
};

/// On white, in rows of `columns` cells as large as the first picture. Titles get a band above each row.
QImage pictureGrid(const std::vector<TitledPicture>& cells, int columns, int titlePixels);

} // namespace enteron
