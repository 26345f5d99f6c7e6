#pragma once

#include <QImage>
#include <QStringList>

namespace enteron {

/// Upright 8-bit RGB; null if the bytes are no whole image.
QImage decodeStill(const QByteArray& encoded);
/// That, or an error that names the file.
QImage requireStill(const QByteArray& encoded, const QString& path);
QImage readStill(const QString& path);

/// Throws if the file cannot be read.
QByteArray readBytes(const QString& path);
/// Lossless, and quick rather than small.
QByteArray encodePng(const QImage& picture);

bool hasImageSuffix(const QString& fileName);

struct FolderListing {
    /// File names in natural order: 2 before 10.
    QStringList images;
    int otherFiles = 0;
};

FolderListing listImages(const QString& folder);
QString passedOverNotice(const QString& folder, int otherFiles);

} // namespace enteron
