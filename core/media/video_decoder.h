#pragma once

#include "media/decoded_frame.h"
#include "media/video_file.h"

namespace enteron {

/// Turns a file's packets into pictures, one after another. It knows nothing of frame numbers.
class VideoDecoder {
    Q_DECLARE_TR_FUNCTIONS(VideoDecoder)

public:
    /// Careful gives the same pixels every time, in damaged pictures too. Quick does so only in sound ones.
    enum class Manner : std::uint8_t { Careful, Quick };

    explicit VideoDecoder(const QString& path, Manner manner = Manner::Careful);

    [[nodiscard]] const VideoFile& file() const { return m_file; }

    /// Nothing at the end. Damaged packets are passed over.
    std::optional<DecodedFrame> next();
    bool seek(qint64 target);
    /// Has next() pass over at most so many pictures that lie before that time, and decode only those of them that
    /// later ones refer to.
    void skipTo(qint64 timestamp, int mostPictures);

    /// After decoding from start to end.
    [[nodiscard]] Integrity integrity() const;

private:
    void feed();
    DecodedFrame stamped(FrameHandle frame);
    void noteFault();

    VideoFile m_file;
    CodecHandle m_codec;
    PacketHandle m_packet{av_packet_alloc()};
    bool m_drained = false;
    int m_framesDecoded = 0;
    qint64 m_skipUntil = FrameStamp::unknown;
    int m_mostToSkip = 0;
    std::optional<int> m_firstFaultAt;
};

} // namespace enteron
