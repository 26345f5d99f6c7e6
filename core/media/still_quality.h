#pragma once

#include "study/polyp_scores.h"

#include <QImage>

namespace enteron {

/// Judges the box, in fractions of the picture, or else the middle of the endoscopic field.
StillQuality qualityOf(const QImage& picture, const std::optional<QRectF>& box);

/// A light mode's code, from the file's name or else from the picture's colour; empty where neither tells.
QString guessLightMode(const QImage& picture, const QString& fileName);

} // namespace enteron
