#pragma once

#include <QImage>

#include <optional>
#include <span>

namespace enteron {

/// The picture with everything outside its endoscopic field, any line of text and `masks` blacked out, and with no
/// metadata. Nothing if it has no field.
std::optional<QImage> fieldAlone(const QImage& picture, std::span<const QRectF> masks);

} // namespace enteron
