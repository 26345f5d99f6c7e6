#pragma once

#include "store/database.h"

namespace enteron {

/// Brings a new or older library up to date by the numbered files in migrations/, in one transaction. A library from
/// a newer version, or another program's database, is refused untouched.
void migrate(Database& database);

} // namespace enteron
