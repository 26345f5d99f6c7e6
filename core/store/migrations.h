#pragma once

#include "store/database.h"

namespace enteron {

inline const QString shippedMigrations = QStringLiteral(":/migrations");

/// 0 for an empty file. A library from a newer version, or another program's database, is refused untouched.
int formatVersionOf(Database& database, const QString& scriptFolder = shippedMigrations);

/// Brings a new or older library up to date by the numbered files in that folder, in one transaction. For an older one
/// it calls `backUp` first.
void migrate(Database& database, const QString& scriptFolder, const std::function<void()>& backUp);

} // namespace enteron
