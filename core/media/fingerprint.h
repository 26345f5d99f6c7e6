#pragma once

#include <QString>

namespace enteron {

/// Identifies a recording by content, wherever it lies, without reading all of it: a file by its size and sampled
/// blocks, a folder by its images' names and sizes and by sampled images.
QString fingerprintOf(const QString& path);

/// Of files in order, whatever their names.
QString fingerprintOf(const QStringList& files);

/// Of every byte.
QString hashOf(const QByteArray& bytes);
QString contentHashOf(const QString& file);

} // namespace enteron
