#pragma once

#include <QImage>

#include <span>

namespace enteron {

// Both find bright lettering, and give boxes around it in fractions of the picture. They err towards finding too much.

/// Rows of letters in one picture.
std::vector<QRectF> linesOfText(const QImage& picture);

/// Whatever stays put while these pictures of one examination change.
std::vector<QRectF> standingText(std::span<const QImage> pictures);

} // namespace enteron
