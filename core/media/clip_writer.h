#pragma once

#include <QImage>

#include <functional>

namespace enteron {

/// An H.264 video as the bytes of an MP4 file, without metadata. `picture` is asked for each of `count` RGB888 pictures
/// in turn; all are scaled to the size of the first.
QByteArray encodeClip(int count, int picturesPerSecond, const std::function<QImage(int)>& picture);

} // namespace enteron
