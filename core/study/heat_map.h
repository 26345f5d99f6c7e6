#pragma once

#include <QRectF>

#include <vector>

namespace enteron {

/// Where in a picture a model sees its evidence.
struct HeatMap {
    /// The part of the picture that the cells cover, in fractions.
    QRectF region;
    int columns = 0;
    /// Row by row, from 0 to 1.
    std::vector<float> cells;
};

} // namespace enteron
