#include "media/still_image.h"

#include "media/opencv_view.h"
#include "study/error.h"

#include <QBuffer>
#include <QCollator>
#include <QDir>
#include <QtEndian>

#include <opencv2/imgcodecs.hpp>

namespace enteron {
namespace {

struct StillImage {
    Q_DECLARE_TR_FUNCTIONS(StillImage)
};

/// A decoder fills the missing part of a JPEG with grey and calls it a picture.
bool isCutJpeg(const QByteArray& bytes) {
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

} // namespace

QImage decodeStill(const QByteArray& encoded) {
    if (encoded.isEmpty() || isCutJpeg(encoded)) {
        return {};
    }
    try {
        const cv::_InputArray bytes(reinterpret_cast<const uchar*>(encoded.constData()),
                                    static_cast<int>(encoded.size()));
        const cv::Mat rgb = cv::imdecode(bytes, cv::IMREAD_COLOR_RGB);
        return rgb.empty() ? QImage() : pictureOf(rgb);
    } catch (const cv::Exception&) {
        return {}; // A header that states an impossible size.
    }
}

QImage requireStill(const QByteArray& encoded, const QString& path) {
    QImage picture = decodeStill(encoded);
    if (picture.isNull()) {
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

bool hasImageSuffix(const QString& fileName) {
    static const QStringList suffixes{"jpg", "jpeg", "png", "bmp", "tif", "tiff", "webp"};
    return suffixes.contains(QFileInfo(fileName).suffix(), Qt::CaseInsensitive);
}

FolderListing listImages(const QString& folder) {
    // One fixed locale: frame numbers must not depend on the user's language.
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);

    FolderListing listing;
    std::vector<std::pair<QCollatorSortKey, QString>> keyed;
    for (const QString& name : QDir(folder).entryList(QDir::Files, QDir::Name)) {
        if (hasImageSuffix(name)) {
            keyed.emplace_back(collator.sortKey(name), name);
        } else {
            ++listing.otherFiles;
        }
    }
    std::ranges::stable_sort(keyed, [](const auto& a, const auto& b) { return a.first < b.first; });
    for (const auto& entry : keyed) {
        listing.images.append(entry.second);
    }
    return listing;
}

} // namespace enteron
