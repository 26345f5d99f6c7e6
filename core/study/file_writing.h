#pragma once

#include <QIODevice>

#include <functional>

namespace enteron {

/// The file appears whole or not at all. Throws with the cause if it cannot be written.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);

/// With its parents. Throws if that fails.
void makeFolder(const QString& path);

} // namespace enteron
