#include "exchange/finding_media.h"

#include "drawing/marks.h"
#include "media/clip_writer.h"
#include "study/file_writing.h"

#include <deque>

namespace enteron {
namespace {

constexpr int picturesPerSecond = 10;
constexpr int picturesAround = 15;
constexpr int mostOnEachSide = 150;

std::deque<FrameRange> picturesOf(const Finding& finding, const FrameSource& source) {
    std::deque pictures{source.pictureAt(finding.keyFrame)};
    for (int i = 0, outside = 0; i < mostOnEachSide && outside < picturesAround && pictures.front().first > 0; ++i) {
        pictures.push_front(source.pictureAt(pictures.front().first - 1));
        outside += pictures.front().overlaps(finding.frames) ? 0 : 1;
    }
    const int last = source.extent().frames - 1;
    for (int i = 0, outside = 0; i < mostOnEachSide && outside < picturesAround && pictures.back().last < last; ++i) {
        pictures.push_back(source.pictureAt(pictures.back().last + 1));
        outside += pictures.back().overlaps(finding.frames) ? 0 : 1;
    }
    return pictures;
}

} // namespace

QImage markedPicture(const QImage& picture, const std::vector<Mark>& marks) {
    QImage result = picture.convertToFormat(QImage::Format_RGB888);
    QPainter painter(&result);
    for (const Mark& mark : marks) {
        paintMark(painter, mark, result.rect(), std::max(1.5, result.width() / 250.0));
    }
    return result;
}

QImage markedKeyImage(const Finding& finding, const QImage& keyImage) {
    return markedPicture(keyImage, finding.marksOn({finding.keyFrame, finding.keyFrame}));
}

void writeFindingPicture(const Finding& finding, const QImage& keyImage, const QString& path) {
    writeFile(path, [&](QIODevice& out) { markedKeyImage(finding, keyImage).save(&out, "PNG"); });
}

void writeFindingClip(const Finding& finding, const FrameSource& source, const QString& path) {
    const std::deque<FrameRange> pictures = picturesOf(finding, source);
    const std::unique_ptr<FrameReader> reader = source.openReader();
    const QByteArray clip = encodeClip(static_cast<int>(pictures.size()), picturesPerSecond, [&](int i) {
        return markedPicture(reader->read(pictures[i].first), finding.marksOn(pictures[i]));
    });
    writeFile(path, [&](QIODevice& out) { out.write(clip); });
}

} // namespace enteron
