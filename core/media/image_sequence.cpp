#include "media/image_sequence.h"

#include "media/dicom/dicom_file.h"
#include "media/still_image.h"

#include <QFileInfo>

namespace enteron {
namespace {

class ImageReader final : public FrameReader {
public:
    explicit ImageReader(std::function<QImage(int)> read) : m_read(std::move(read)) {}

    QImage read(int frame) override { return m_read(frame); }

private:
    std::function<QImage(int)> m_read;
};

} // namespace

ImageSequence::ImageSequence(const QStringList& paths)
    : m_paths(paths), m_extent{static_cast<int>(paths.size()), static_cast<int>(paths.size()), Integrity::Whole},
      m_read([paths](int frame) { return readStill(paths.at(frame)); }) {}

ImageSequence::ImageSequence(const std::shared_ptr<const DicomFile>& file)
    : m_extent{file->frameCount(), file->frameCount(), file->isCutShort() ? Integrity::Truncated : Integrity::Whole},
      m_read([file](int frame) { return file->frame(frame); }) {}

void ImageSequence::scan(int first, const Sink& sink, const std::stop_token& stop) {
    for (int frame = first; frame < m_extent.frames && !stop.stop_requested(); ++frame) {
        sink({.number = frame, .picture = std::bind_front(m_read, frame)});
    }
}

std::unique_ptr<FrameReader> ImageSequence::openReader() const {
    return std::make_unique<ImageReader>(m_read);
}

QString ImageSequence::fileName(int frame) const {
    return QFileInfo(m_paths.value(frame)).fileName();
}

} // namespace enteron
