#pragma once

#include <QImage>

#include <span>

namespace enteron {

struct PreparedPicture {
    /// Without a field the input is the picture's central square, and says little.
    bool fieldFound = false;
    /// Of the field.
    QRgb meanColour = 0;
};

/// The one way from a picture to a model's input, for training and inference alike: the square around the
/// endoscopic field, scaled to side × side, black outside the field, as interleaved 8-bit RGB.
PreparedPicture prepareModelInput(const QImage& picture, int side, std::span<std::uint8_t> rgb);

} // namespace enteron
