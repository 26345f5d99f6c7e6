#pragma once

#include "media/frame_source.h"

#include <limits>
#include <mutex>

namespace enteron {

/// What a frame is known by, and how to get back to it.
struct FrameStamp {
    static constexpr qint64 unknown = std::numeric_limits<qint64>::min();

    /// Of the visible pixels.
    quint64 hash = 0;
    /// In the stream's time base.
    qint64 timestamp = unknown;
    /// Of a keyframe: the byte position or timestamp, whichever its container seeks by.
    qint64 seekTarget = unknown;
    /// How many frames before this one show the same picture.
    qint64 earlierRepeats = 0;
};

/// The stamps of a video's frames, from a decode from the start. It grows while other threads read it.
class FrameIndex {
public:
    /// Does nothing if another scan has already added that frame.
    void add(int frame, const FrameStamp& stamp);
    void finish(Integrity integrity);

    [[nodiscard]] int size() const;
    [[nodiscard]] Integrity integrity() const;
    [[nodiscard]] FrameStamp at(int frame) const;
    /// A frame that has not been added yet stands alone.
    [[nodiscard]] FrameRange pictureAt(int frame) const;
    [[nodiscard]] std::vector<int> pictureLengths() const;
    /// The last keyframe at or before `frame`, or the one `skipped` keyframes earlier; 0 if there is none.
    [[nodiscard]] int keyframeBefore(int frame, int skipped = 0) const;
    /// The frame with this picture. Frozen pictures hash alike: then the timestamp decides, and failing that nearness.
    [[nodiscard]] std::optional<int> locate(const FrameStamp& stamp, int near) const;

    /// The file is only a cache: one that is missing, damaged or from another decoder is ignored, and so is a failure
    /// to write it.
    void load(const QString& file);
    void save(const QString& file) const;

private:
    void append(const FrameStamp& stamp);

    mutable std::mutex m_mutex;
    std::vector<FrameStamp> m_stamps;
    std::vector<int> m_keyframes;
    std::vector<int> m_pictureStarts;
    Integrity m_integrity = Integrity::Unknown;
};

} // namespace enteron
