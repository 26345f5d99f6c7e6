#pragma once

#include <QImage>

#include <optional>
#include <span>

namespace enteron {

struct PreparedPicture {
    /// Without a box or a field the input is the picture's central square, and says little.
    bool fieldFound = false;
    /// Of the field.
    QRgb meanColour = 0;
    /// What the input shows, in fractions of the picture.
    QRectF region;
};

/// False for a capsule's model input that is nearly all dark, or has colours that no bowel has. Dark red is blood, and
/// passes.
bool isAssessable(std::span<const std::uint8_t> rgb);

/// The one way from a picture to a model's input, for training and inference alike, as interleaved 8-bit RGB scaled to
/// `size`: the square around the endoscopic field, black outside the field. With a `box`, in fractions of the picture,
/// it is that box and a margin of the mucosa around it.
PreparedPicture prepareModelInput(const QImage& picture, QSize size, std::span<std::uint8_t> rgb,
                                  const std::optional<QRectF>& box = {});

} // namespace enteron
