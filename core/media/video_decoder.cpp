#include "media/video_decoder.h"

#include "media/limits.h"
#include "study/error.h"
#include "study/interruption.h"
#include <QThread>

namespace enteron {
namespace {

/// A fault among the last frames, which the decoder holds back for reordering, is a cut and not damage.
constexpr int reorderDepth = 17;
/// Each holds pictures of its own, and delays the first by one.
constexpr int mostThreads = 6;

/// A damaged picture keeps whatever its buffer held before, which would differ from one decode to the next.
int clearedBuffer(AVCodecContext* codec, AVFrame* frame, int flags) {
    const int status = avcodec_default_get_buffer2(codec, frame, flags);
    for (const AVBufferRef* plane : frame->buf) {
        if (status >= 0 && plane != nullptr) {
            std::memset(plane->data, 0x80, plane->size);
        }
    }
    return status;
}

} // namespace

VideoDecoder::VideoDecoder(const QString& path, Manner manner) : m_file(path) {
    const AVCodecParameters& parameters = *m_file.stream().codecpar;
    const AVCodec* codec = avcodec_find_decoder(parameters.codec_id);
    if (codec == nullptr) {
        throw Error(
            tr("%1 uses a codec that Enteron cannot decode (%2).").arg(path, avcodec_get_name(parameters.codec_id)));
    }
    m_codec.reset(avcodec_alloc_context3(codec));
    avcodec_parameters_to_context(m_codec.get(), &parameters);
    m_codec->pkt_timebase = m_file.stream().time_base;
    m_codec->max_pixels = mostPixels;
    if (manner == Manner::Careful) {
        m_codec->thread_count = 1;
        m_codec->get_buffer2 = clearedBuffer;
    } else {
        m_codec->thread_count = std::min(QThread::idealThreadCount() + 1, mostThreads);
    }
    m_codec->flags |= AV_CODEC_FLAG_BITEXACT | AV_CODEC_FLAG_COPY_OPAQUE;
    if (const int status = avcodec_open2(m_codec.get(), codec, nullptr); status < 0) {
        throw Error(tr("The video in %1 cannot be decoded: %2.").arg(path, ffmpegMessage(status)));
    }
}

std::optional<DecodedFrame> VideoDecoder::next() {
    FrameHandle frame(av_frame_alloc());
    for (int faultsWhileDraining = 0; faultsWhileDraining <= reorderDepth;) {
        throwIfInterrupted();
        const int status = avcodec_receive_frame(m_codec.get(), frame.get());
        if (status >= 0) {
            if (frame->pts != AV_NOPTS_VALUE && frame->pts < m_skipUntil && m_mostToSkip-- > 0) {
                continue;
            }
            m_skipUntil = FrameStamp::unknown;
            return stamped(std::move(frame));
        }
        if (status == AVERROR_EOF) {
            break;
        }
        if (status != AVERROR(EAGAIN)) {
            noteFault();
        }
        if (m_drained) {
            ++faultsWhileDraining;
        } else if (status == AVERROR(EAGAIN)) {
            feed();
        }
    }
    return std::nullopt;
}

void VideoDecoder::feed() {
    const int faultsBefore = m_file.faults();
    m_drained = !m_file.read(*m_packet);
    if (m_file.faults() > faultsBefore) {
        noteFault();
    }
    if (!m_drained) {
        if (m_packet->size == 0) {
            return; // A dropped frame's placeholder, which the decoder would take for the end.
        }
        const bool isSkipped = m_packet->pts != AV_NOPTS_VALUE && m_packet->pts < m_skipUntil;
        m_codec->skip_frame = isSkipped ? AVDISCARD_NONREF : AVDISCARD_DEFAULT;
        // Travels with the packet through the decoder's reordering.
        const qint64 target = m_file.seekTargetOf(*m_packet);
        m_packet->opaque_ref = av_buffer_alloc(sizeof target);
        std::memcpy(m_packet->opaque_ref->data, &target, sizeof target);
    }
    if (avcodec_send_packet(m_codec.get(), m_drained ? nullptr : m_packet.get()) < 0) {
        noteFault();
    }
}

DecodedFrame VideoDecoder::stamped(FrameHandle frame) {
    requireLengthWithinLimit(m_file.path(), ++m_framesDecoded);
    if (frame->decode_error_flags != 0 || (frame->flags & AV_FRAME_FLAG_CORRUPT) != 0) {
        noteFault();
    }
    // The container's word overrules the codec's, unless it only repeats what the first picture said.
    if (const AVRational stated = m_file.stream().sample_aspect_ratio;
        stated.num > 0 &&
        (frame->sample_aspect_ratio.num <= 0 || av_cmp_q(stated, m_file.stream().codecpar->sample_aspect_ratio) != 0)) {
        frame->sample_aspect_ratio = stated;
    }
    FrameStamp stamp{.hash = hashOfVisiblePixels(*frame), .timestamp = frame->best_effort_timestamp};
    if ((frame->flags & AV_FRAME_FLAG_KEY) != 0 && frame->opaque_ref != nullptr) {
        std::memcpy(&stamp.seekTarget, frame->opaque_ref->data, sizeof stamp.seekTarget);
    }
    return {.frame = std::move(frame), .stamp = stamp};
}

void VideoDecoder::noteFault() {
    // A stream that was cut from a longer one begins with packets that lack their references, and loses nothing.
    if (m_framesDecoded > 0 && !m_firstFaultAt) {
        m_firstFaultAt = m_framesDecoded;
    }
}

bool VideoDecoder::seek(qint64 target) {
    avcodec_flush_buffers(m_codec.get());
    m_drained = false;
    m_skipUntil = FrameStamp::unknown;
    m_framesDecoded = 0;
    return m_file.seek(target);
}

void VideoDecoder::skipTo(qint64 timestamp, int mostPictures) {
    m_skipUntil = timestamp;
    m_mostToSkip = mostPictures;
}

Integrity VideoDecoder::integrity() const {
    if (m_file.endedEarly()) {
        return Integrity::Truncated;
    }
    if (!m_firstFaultAt) {
        return Integrity::Whole;
    }
    return m_framesDecoded - *m_firstFaultAt <= reorderDepth ? Integrity::Truncated : Integrity::Damaged;
}

} // namespace enteron
