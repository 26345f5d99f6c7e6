#pragma once

#include "media/frame_source.h"
#include "study/finding.h"

namespace enteron {

QImage markedPicture(const QImage& picture, const std::vector<Mark>& marks);
QImage markedKeyImage(const Finding& finding, const QImage& keyImage);

/// That, as a PNG at the recording's own size.
void writeFindingPicture(const Finding& finding, const QImage& keyImage, const QString& path);

/// The finding's pictures with their marks, and a few before and after, as an MP4 at the advised reading speed. Of a
/// long finding it holds those around the key image.
void writeFindingClip(const Finding& finding, const FrameSource& source, const QString& path);

} // namespace enteron
