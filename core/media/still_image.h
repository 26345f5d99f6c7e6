#pragma once

#include <QImage>
#include <QStringList>

namespace enteron {

/// Upright 8-bit RGB, from DICOM too; null if the bytes are no whole image, or one past the limits.
QImage decodeStill(const QByteArray& encoded);
/// That, or an error that names the file and the cause.
QImage requireStill(const QByteArray& encoded, const QString& path);
QImage readStill(const QString& path);

/// Throws if the file cannot be read.
QByteArray readBytes(const QString& path);
/// Lossless, and quick rather than small.
QByteArray encodePng(const QImage& picture);

/// An image file, or a DICOM file with one picture.
bool isStill(const QString& path);

/// The paths of all files in and below a folder, in natural order: 2 before 10.
QStringList filesBelow(const QString& folder);

struct FolderListing {
    /// File names, in natural order.
    QStringList images;
    int otherFiles = 0;
};

FolderListing listImages(const QString& folder);
QString passedOverNotice(const QString& folder, int otherFiles);

} // namespace enteron
