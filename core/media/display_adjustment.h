#pragma once

#include <QImage>

namespace enteron {

/// How a picture is shown. Nothing that is stored, scored or reported is adjusted.
struct DisplayAdjustment {
    static constexpr int most = 5;

    /// From −most to most.
    int brightness = 0;
    int contrast = 0;
    /// From 0 to most.
    int sharpness = 0;
    /// Greys the mucosa and deepens what is redder than it.
    bool enhancesRed = false;

    bool operator==(const DisplayAdjustment&) const = default;
};

/// `picture` is RGB888.
QImage adjusted(const QImage& picture, const DisplayAdjustment& adjustment);

} // namespace enteron
