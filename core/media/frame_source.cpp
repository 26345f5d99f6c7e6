#include "media/frame_source.h"

#include "media/dicom/dicom_file.h"
#include "media/image_sequence.h"
#include "media/still_image.h"
#include "media/video_source.h"
#include "study/error.h"

#include <QDir>

namespace enteron {
namespace {

struct Opening {
    Q_DECLARE_TR_FUNCTIONS(Opening)
};

std::shared_ptr<FrameSource> openFolder(const QDir& folder) {
    QStringList paths = listImages(folder.path()).images;
    if (paths.isEmpty()) {
        throw Error(
            Opening::tr("The folder %1 holds no JPEG, PNG, BMP, TIFF, WebP or DICOM images.").arg(folder.path()));
    }
    for (QString& path : paths) {
        path = folder.filePath(path);
    }
    return std::make_shared<ImageSequence>(paths);
}

} // namespace

void FrameSource::index(const std::stop_token& stop) {
    if (!extent().isFinal()) {
        scan(std::numeric_limits<int>::max(), {}, stop);
    }
}

std::shared_ptr<FrameSource> openFrameSource(const QString& path, const QString& indexFile) {
    const QFileInfo info(path);
    if (!info.exists()) {
        throw Error(Opening::tr("%1 does not exist.").arg(path));
    }
    if (!info.isReadable()) {
        throw Error(Opening::tr("You have no permission to read %1.").arg(path));
    }
    if (info.isDir()) {
        return openFolder(path);
    }
    if (info.size() == 0) {
        throw Error(Opening::tr("%1 is empty.").arg(path));
    }
    if (QStringList{"gvi", "gvf"}.contains(info.suffix(), Qt::CaseInsensitive)) {
        throw Error(Opening::tr("%1 is in the vendor's own, closed format. Export the study as a video from the "
                                "vendor's software, and open that.")
                        .arg(path));
    }
    if (isDicomFile(path)) {
        if (const auto file = std::make_shared<const DicomFile>(path); !file->header().isVideo) {
            [[maybe_unused]] const QImage first = file->frame(0); // To refuse a damaged one now.
            return std::make_shared<ImageSequence>(file);
        }
    } else if (isStill(path)) {
        readStill(path); // To refuse a damaged one now.
        return std::make_shared<ImageSequence>(QStringList{path});
    }
    return std::make_shared<VideoSource>(path, indexFile);
}

} // namespace enteron
