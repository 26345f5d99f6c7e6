#pragma once

#include "media/ffmpeg.h"
#include "media/frame_index.h"

namespace enteron {

/// A picture as the decoder gave it. Cheap to copy, and safe to hand to another thread.
struct DecodedFrame {
    std::shared_ptr<AVFrame> frame;
    FrameStamp stamp;

    /// Upright, square-pixel RGB888, by this frame's own colour matrix and range.
    [[nodiscard]] QImage picture() const;
};

quint64 hashOfVisiblePixels(const AVFrame& frame);

} // namespace enteron
