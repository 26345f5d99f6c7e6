#pragma once

#include "study/error.h"

#include <QDir>
#include <QIODevice>

#include <functional>

namespace enteron {

/// The file appears whole or not at all. Throws with the cause if it cannot be written.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);

/// `write` fills a folder elsewhere. A new folder then appears whole; one that exists gets the files, each of them
/// whole.
void writeFolder(const QString& path, const std::function<void(const QDir&)>& write);

Error writeFailure(const QString& path, const QString& cause);

/// Takes away what anyone but its owner may do with that file or folder.
void keepPrivate(const QString& path);
/// Returns the path.
QString makePrivateFolder(const QString& path);

/// With its parents. Throws if that fails.
void makeFolder(const QString& path);

} // namespace enteron
