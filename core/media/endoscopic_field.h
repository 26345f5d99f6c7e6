#pragma once

#include <QImage>
#include <QPolygonF>

#include <optional>

namespace enteron {

/// The convex outline, in pixels, of the part of a picture that the camera filled, without the border and the text
/// around it. Nothing if no sizeable part differs from the border, as in a black frame.
std::optional<QPolygonF> findEndoscopicField(const QImage& picture);

} // namespace enteron
