#pragma once

#include <QSize>
#include <QString>

namespace enteron {

constexpr int largestSide = 8192;
/// With the margin that decoders add.
constexpr int mostPixels = (largestSide + 64) * (largestSide + 64);
constexpr int mostFrames = 5'000'000;

/// These throw, naming the file, for what lies past the limits.
void requireSizeWithinLimit(const QString& path, QSize size);
void requireLengthWithinLimit(const QString& path, qint64 frames);

} // namespace enteron
