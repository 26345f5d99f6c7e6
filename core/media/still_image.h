#pragma once

#include <QImage>
#include <QStringList>

namespace enteron {

/// Upright 8-bit RGB. Throws if the file cannot be read or decoded.
QImage readStill(const QString& path);

bool hasImageSuffix(const QString& fileName);

struct FolderListing {
    /// File names in natural order: 2 before 10.
    QStringList images;
    int otherFiles = 0;
};

FolderListing listImages(const QString& folder);

} // namespace enteron
