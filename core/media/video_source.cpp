#include "media/video_source.h"

#include "media/repeats.h"
#include "media/video_reader.h"
#include "study/capsule_clock.h"
#include "study/error.h"

namespace enteron {

VideoSource::VideoSource(QString path, QString indexFile) : m_path(std::move(path)), m_indexFile(std::move(indexFile)) {
    VideoDecoder decoder(m_path);
    m_expectedFrames = decoder.file().expectedFrames();
    m_secondsPerTick = av_q2d(decoder.file().stream().time_base);
    const std::optional<DecodedFrame> first = decoder.next();
    if (!first) {
        throw Error(tr("%1 holds no picture that can be decoded: it is cut short or damaged.").arg(m_path));
    }
    if (!m_indexFile.isEmpty()) {
        m_index.load(m_indexFile);
    }
    m_index.add(0, first->stamp);
}

Extent VideoSource::extent() const {
    // In this order, a final extent never has too few frames.
    const Integrity integrity = m_index.integrity();
    const int frames = m_index.size();
    const int hint = m_expectedFrames >= frames ? m_expectedFrames : 0;
    return {.frames = frames, .expected = integrity == Integrity::Unknown ? hint : frames, .integrity = integrity};
}

void VideoSource::scan(int first, const Sink& sink, const std::stop_token& stop) {
    const auto deliver = [&](int number, const DecodedFrame& frame) {
        sink({.number = number, .repeatsPrevious = m_index.at(number).earlierRepeats > 0, .picture = [frame] {
                  return frame.picture();
              }});
    };
    if (extent().isFinal()) {
        VideoReader reader(m_path, m_index);
        for (int number = first; number < m_index.size() && !stop.stop_requested(); ++number) {
            deliver(number, reader.decode(number));
        }
        return;
    }

    VideoDecoder decoder(m_path);
    // Frames are compared with the first of their picture, so that small changes cannot add up unseen.
    DecodedFrame original;
    for (int number = 0, originalNumber = 0; !stop.stop_requested(); ++number) {
        std::optional<DecodedFrame> frame = decoder.next();
        if (!frame) {
            m_index.finish(decoder.integrity());
            if (!m_indexFile.isEmpty()) {
                m_index.save(m_indexFile);
            }
            return;
        }
        if (number == 0 || !isRepeatOf(original, *frame)) {
            original = *frame;
            originalNumber = number;
        }
        frame->stamp.earlierRepeats = number - originalNumber;
        m_index.add(number, frame->stamp);
        if (number >= first) {
            deliver(number, *frame);
        }
    }
}

std::unique_ptr<FrameReader> VideoSource::openReader() const {
    return std::make_unique<VideoReader>(m_path, m_index);
}

std::optional<int> VideoSource::framesPerPicture() const {
    return repeatsOf(m_index.pictureLengths());
}

std::optional<double> VideoSource::fileTime(int frame) const {
    if (frame >= m_index.size()) {
        return std::nullopt;
    }
    const qint64 start = m_index.at(0).timestamp;
    const qint64 time = m_index.at(frame).timestamp;
    if (start == FrameStamp::unknown || time == FrameStamp::unknown) {
        return std::nullopt;
    }
    return (static_cast<double>(time) - static_cast<double>(start)) * m_secondsPerTick;
}

} // namespace enteron
