#include "media/still_image.h"

#include "media/dicom/dicom_file.h"
#include "media/limits.h"
#include "media/opencv_view.h"
#include "study/error.h"
#include "study/interruption.h"

#include <QBuffer>
#include <QCollator>
#include <QDir>
#include <QDirListing>
#include <QImageReader>
#include <QtEndian>

#include <opencv2/core/utils/logger.hpp>
#include <opencv2/imgcodecs.hpp>

namespace enteron {
namespace {

struct StillImage {
    Q_DECLARE_TR_FUNCTIONS(StillImage)
};

/// A decoder fills the missing part of a JPEG with grey and calls it a picture.
bool isCutJpeg(QByteArrayView bytes) {
    if (!bytes.startsWith("\xff\xd8")) {
        return false;
    }
    // Past the application segments, since a thumbnail in one has an end marker of its own.
    qsizetype at = 2;
    while (at + 4 <= bytes.size() && (qFromBigEndian<quint16>(bytes.constData() + at) & 0xfff0) == 0xffe0) {
        at += 2 + qFromBigEndian<quint16>(bytes.constData() + at + 2);
    }
    return bytes.indexOf("\xff\xd9", at) < 0;
}

QSize statedSize(const QByteArray& encoded) {
    QBuffer buffer;
    buffer.setData(encoded);
    return QImageReader(&buffer).size();
}

bool hasImageSuffix(const QString& fileName) {
    static const QStringList suffixes{"jpg", "jpeg", "png", "bmp", "tif", "tiff", "webp"};
    return suffixes.contains(QFileInfo(fileName).suffix(), Qt::CaseInsensitive);
}

QStringList inNaturalOrder(const QStringList& names) {
    // One fixed locale: frame numbers must not depend on the user's language.
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    std::vector<std::pair<QCollatorSortKey, QString>> keyed;
    for (const QString& name : names) {
        keyed.emplace_back(collator.sortKey(name), name);
    }
    std::ranges::sort(keyed, [](const auto& a, const auto& b) {
        const int order = a.first.compare(b.first);
        return order != 0 ? order < 0 : a.second < b.second;
    });
    QStringList sorted;
    for (const auto& entry : keyed) {
        sorted.append(entry.second);
    }
    return sorted;
}

} // namespace

cv::Mat decodeSamples(const QByteArray& encoded, int flags) {
    throwIfInterrupted();
    [[maybe_unused]] static const auto loudness = cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
    const QSize size = statedSize(encoded);
    if (encoded.isEmpty() || isCutJpeg(encoded) || std::max(size.width(), size.height()) > largestSide) {
        return {};
    }
    try {
        return cv::imdecode({reinterpret_cast<const uchar*>(encoded.constData()), static_cast<int>(encoded.size())},
                            flags);
    } catch (const cv::Exception&) {
        return {}; // A header that states an impossible size.
    }
}

QImage decodeStill(const QByteArray& encoded) {
    if (isDicom(encoded)) {
        try {
            return requireStill(encoded, {});
        } catch (const Error&) {
            return {};
        }
    }
    const cv::Mat rgb = decodeSamples(encoded, cv::IMREAD_COLOR_RGB);
    return rgb.empty() ? QImage() : pictureOf(rgb);
}

QImage requireStill(const QByteArray& encoded, const QString& path) {
    if (isDicom(encoded)) {
        const DicomFile file(path, encoded);
        if (!file.header().isStill()) {
            throw Error(StillImage::tr("%1 is a recording, and not a single picture.").arg(path));
        }
        return file.frame(0);
    }
    QImage picture = decodeStill(encoded);
    if (picture.isNull()) {
        requireSizeWithinLimit(path, statedSize(encoded));
        throw Error(StillImage::tr("%1 is damaged or is not an image.").arg(path));
    }
    return picture;
}

QImage readStill(const QString& path) {
    return requireStill(readBytes(path), path);
}

QByteArray readBytes(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(StillImage::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    }
    constexpr qint64 gigabyte = 1 << 30;
    if (file.size() > gigabyte) {
        throw Error(StillImage::tr("%1 is larger than 1 GB, the limit for a picture, a list or a model.").arg(path));
    }
    return file.readAll();
}

QByteArray encodePng(const QImage& picture) {
    constexpr int fastCompression = 80;
    QBuffer png;
    picture.save(&png, "PNG", fastCompression);
    return png.data();
}

QString passedOverNotice(const QString& folder, int otherFiles) {
    return StillImage::tr("Files in %1 that are not images were passed over: %2.")
        .arg(folder, QString::number(otherFiles));
}

bool isStill(const QString& path) {
    try {
        return isDicomFile(path) ? DicomFile(path).header().isStill()
                                 : hasImageSuffix(path) && !QFileInfo(path).isDir();
    } catch (const Error&) {
        return false;
    }
}

QStringList filesBelow(const QString& folder) {
    QStringList paths;
    for (const auto& file :
         QDirListing(folder, QDirListing::IteratorFlag::Recursive | QDirListing::IteratorFlag::FilesOnly |
                                 QDirListing::IteratorFlag::ResolveSymlinks)) {
        paths << file.filePath();
    }
    return inNaturalOrder(paths);
}

FolderListing listImages(const QString& folder) {
    QStringList names = QDir(folder).entryList(QDir::Files, QDir::Unsorted);
    const qsizetype others = names.removeIf(std::not_fn(hasImageSuffix));
    requireLengthWithinLimit(folder, names.size());
    return {inNaturalOrder(names), static_cast<int>(others)};
}

} // namespace enteron
