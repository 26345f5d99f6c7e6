#pragma once

#include <QImage>

#include <optional>
#include <span>

namespace enteron {

/// Boxes, in fractions, around the bright lettering that stays put while these pictures of one recording change.
std::vector<QRectF> standingText(std::span<const QImage> pictures);

/// The picture with everything outside its endoscopic field, and inside `masks`, blacked out, and with no metadata.
/// Nothing if it has no field.
std::optional<QImage> fieldAlone(const QImage& picture, std::span<const QRectF> masks);

} // namespace enteron
