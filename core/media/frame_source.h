#pragma once

#include "study/frame_range.h"
#include "study/study.h"

#include <QImage>

#include <functional>
#include <memory>
#include <stop_token>

namespace enteron {

/// How much of a recording is known.
struct Extent {
    /// Frames that can be read now.
    int frames = 0;
    /// The likely total, from the file's header, until the extent is final; 0 if there is no telling.
    int expected = 0;
    /// Unknown until the recording has been read through.
    Integrity integrity = Integrity::Unknown;

    [[nodiscard]] bool isFinal() const { return integrity != Integrity::Unknown; }
};

struct ScannedFrame {
    int number = 0;
    /// The same picture as the frame before it, but for codec noise.
    bool repeatsPrevious = false;
    /// Does the costly part of the work, on any thread, later or never. Throws if the picture is unreadable.
    std::function<QImage()> picture;
};

/// Random access for one thread at a time. Fastest in ascending order.
class FrameReader {
public:
    virtual ~FrameReader() = default;

    /// Exactly that frame, or it throws. The frame must lie within the source's extent.
    virtual QImage read(int frame) = 0;
};

/// The frames of a recording as upright, square-pixel RGB888. Frame N is the Nth picture, from 0, of a decode from
/// the start. Safe to use from several threads; it must outlive its readers.
class FrameSource {
public:
    using Sink = std::function<void(ScannedFrame)>;

    virtual ~FrameSource() = default;

    [[nodiscard]] virtual Extent extent() const = 0;
    /// Hands over each frame from `first` on, in order. The extent grows as it goes and is final at the end.
    virtual void scan(int first, const Sink& sink, const std::stop_token& stop) = 0;
    [[nodiscard]] virtual std::unique_ptr<FrameReader> openReader() const = 0;

    /// The frames that show the same picture as this one, as far as they are known.
    [[nodiscard]] virtual FrameRange pictureAt(int frame) const { return {frame, frame}; }
    /// How many times the file holds each picture, once the extent is final; nothing if that varies.
    [[nodiscard]] virtual std::optional<int> framesPerPicture() const { return 1; }

    /// Seconds from the first frame by the file's timestamps, which is not capsule time.
    [[nodiscard]] virtual std::optional<double> fileTime(int /*frame*/) const { return std::nullopt; }
    /// Of a frame that is a file of its own.
    [[nodiscard]] virtual QString fileName(int /*frame*/) const { return {}; }

    /// Reads on until the extent is final.
    void index(const std::stop_token& stop = {});
};

/// Opens a video, a DICOM file, an image or a folder of images, or throws the cause. A video's frame index is kept in
/// `indexFile`, if one is named.
std::shared_ptr<FrameSource> openFrameSource(const QString& path, const QString& indexFile = {});

} // namespace enteron
