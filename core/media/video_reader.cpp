#include "media/video_reader.h"

#include "study/error.h"

#include <ranges>

namespace enteron {
namespace {

/// Decoding this many frames costs about as much as a seek.
constexpr int framesPerSeek = 8;
/// After a seek, pictures that lack their references may come first.
constexpr int mostStrangers = 64;
constexpr int mostRecent = 15;
constexpr qint64 mostRecentPixels = 32 << 20;

} // namespace

DecodedFrame VideoReader::decode(int frame) {
    for (const DecodedFrame& recent : m_recent | std::views::reverse) {
        if (recent.stamp.hash == m_index.at(frame).hash) {
            return recent;
        }
    }
    if (!m_recent.empty() && m_position < frame && m_index.keyframeBefore(frame) <= m_position + framesPerSeek) {
        if (const auto found = decodeOnTo(frame)) {
            return *found;
        }
    }
    if (m_manner == VideoDecoder::Manner::Quick) {
        if (const auto found = startAt(m_index.keyframeBefore(frame)) ? decodeOnTo(frame) : std::nullopt) {
            return *found;
        }
        // The file is damaged, or its timestamps mislead.
        m_manner = VideoDecoder::Manner::Careful;
        m_decoder.reset();
    }
    for (int skipped = 0;; skipped = std::max(1, skipped * 2)) {
        const int keyframe = m_index.keyframeBefore(frame, skipped);
        if (const auto found = startAt(keyframe) ? decodeOnTo(frame) : std::nullopt) {
            return *found;
        }
        if (keyframe == 0) {
            throw Error(tr("Frame %1 of %2 cannot be read: the file has changed or is damaged.")
                            .arg(QString::number(frame), m_path));
        }
    }
}

bool VideoReader::startAt(int keyframe) {
    m_recent.clear();
    m_position = keyframe - 1;
    m_positionIsCertain = keyframe == 0;
    if (!m_decoder || keyframe == 0) {
        m_decoder = std::make_unique<VideoDecoder>(m_path, m_manner);
    }
    return keyframe == 0 || m_decoder->seek(m_index.at(keyframe).seekTarget);
}

std::optional<DecodedFrame> VideoReader::decodeOnTo(int frame) {
    const quint64 wanted = m_index.at(frame).hash;
    if (m_manner == VideoDecoder::Manner::Quick && frame - mostRecent > m_position) {
        m_decoder->skipTo(m_index.at(frame - mostRecent + 1).timestamp, frame - m_position + mostStrangers);
        m_positionIsCertain = false;
        m_recent.clear();
    }
    for (int strangers = 0; m_position < frame && strangers < mostStrangers;) {
        std::optional<DecodedFrame> current = m_decoder->next();
        if (!current) {
            break;
        }
        const qint64 pixels = qint64{current->frame->width} * current->frame->height;
        while (std::ssize(m_recent) >= std::clamp<qint64>(mostRecentPixels / pixels, 1, mostRecent)) {
            m_recent.pop_front();
        }
        m_recent.push_back(*current);
        const std::optional<int> position =
            m_positionIsCertain ? m_position + 1 : m_index.locate(current->stamp, m_position + 1);
        m_position = position.value_or(m_position);
        strangers += position ? 0 : 1;
        if (current->stamp.hash == wanted) {
            return current;
        }
    }
    m_recent.clear();
    return std::nullopt;
}

} // namespace enteron
