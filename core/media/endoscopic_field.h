#pragma once

#include <QImage>
#include <QPolygonF>

#include <optional>

namespace enteron {

/// A strict search also removes blocks of text that touch the field, at the price of a dark picture's narrow parts.
enum class FieldSearch : std::uint8_t { Generous, Strict };

/// The convex outline, in pixels, of the part of a picture that the camera filled, without the border and the text
/// around it. Nothing if no sizeable part differs from the border, as in a black frame.
std::optional<QPolygonF> findEndoscopicField(const QImage& picture, FieldSearch search = FieldSearch::Generous);

} // namespace enteron
