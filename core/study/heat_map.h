#pragma once

#include <QRectF>

#include <algorithm>
#include <optional>
#include <vector>

namespace enteron {

/// Where in a picture a model sees its evidence.
struct HeatMap {
    /// The part of the picture that the cells cover, in fractions.
    QRectF region;
    int columns = 0;
    /// Row by row, from 0 to 1.
    std::vector<float> cells;

    /// The middle of the hottest cell, in fractions of the picture.
    [[nodiscard]] std::optional<QPointF> peak() const {
        if (cells.empty()) {
            return std::nullopt;
        }
        const auto [row, column] = std::div(static_cast<int>(std::ranges::max_element(cells) - cells.begin()), columns);
        const double rows = static_cast<double>(cells.size()) / columns;
        return region.topLeft() +
               QPointF((column + 0.5) / columns * region.width(), (row + 0.5) / rows * region.height());
    }
};

} // namespace enteron
