#include "media/image_sequence.h"

#include "media/still_image.h"

#include <QFileInfo>

namespace enteron {
namespace {

class ImageReader final : public FrameReader {
public:
    explicit ImageReader(QStringList paths) : m_paths(std::move(paths)) {}

    QImage read(int frame) override { return readStill(m_paths.at(frame)); }

private:
    QStringList m_paths;
};

} // namespace

Extent ImageSequence::extent() const {
    const int count = static_cast<int>(m_paths.size());
    return {.frames = count, .expected = count, .integrity = Integrity::Whole};
}

void ImageSequence::scan(int first, const Sink& sink, const std::stop_token& stop) {
    for (int frame = first; frame < m_paths.size() && !stop.stop_requested(); ++frame) {
        sink({.number = frame, .picture = [path = m_paths.at(frame)] { return readStill(path); }});
    }
}

std::unique_ptr<FrameReader> ImageSequence::openReader() const {
    return std::make_unique<ImageReader>(m_paths);
}

QString ImageSequence::fileName(int frame) const {
    return QFileInfo(m_paths.value(frame)).fileName();
}

} // namespace enteron
