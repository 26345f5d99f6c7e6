#include "media/still_image.h"

#include "media/opencv_view.h"
#include "study/error.h"

#include <QCollator>
#include <QDir>

#include <opencv2/imgcodecs.hpp>

namespace enteron {
namespace {

struct StillImage {
    Q_DECLARE_TR_FUNCTIONS(StillImage)
};

} // namespace

QImage readStill(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(StillImage::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    }
    QByteArray bytes = file.readAll();
    const cv::Mat encoded(1, static_cast<int>(bytes.size()), CV_8U, bytes.data());
    const cv::Mat rgb = bytes.isEmpty() ? cv::Mat() : cv::imdecode(encoded, cv::IMREAD_COLOR_RGB);
    if (rgb.empty()) {
        throw Error(StillImage::tr("%1 is damaged or is not an image.").arg(path));
    }
    return pictureOf(rgb);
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
