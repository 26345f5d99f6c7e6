#pragma once

#include "media/video_decoder.h"

#include <deque>

namespace enteron {

/// Exact random access. A seek is only a guess: a picture is returned when its hash is the one that the index holds
/// for the frame, so a neighbour cannot pass for it.
class VideoReader final : public FrameReader {
    Q_DECLARE_TR_FUNCTIONS(VideoReader)

public:
    VideoReader(QString path, const FrameIndex& index) : m_path(std::move(path)), m_index(index) {}

    QImage read(int frame) override { return decode(frame).picture(); }
    DecodedFrame decode(int frame);

private:
    bool startAt(int keyframe);
    std::optional<DecodedFrame> decodeOnTo(int frame);

    QString m_path;
    const FrameIndex& m_index;
    VideoDecoder::Manner m_manner = VideoDecoder::Manner::Quick;
    std::unique_ptr<VideoDecoder> m_decoder;
    /// Decoded since the last seek or skip, the newest last. A viewer asks for those before a frame next.
    std::deque<DecodedFrame> m_recent;
    /// The number of the last picture decoded. Certain while the decoder has not been made to seek or skip.
    int m_position = -1;
    bool m_positionIsCertain = false;
};

} // namespace enteron
