#pragma once

#include "ui/workspace/workspace.h"

#include <QMenu>

namespace enteron {

/// Has the menu list the studies that were read last. They come from the library, so that a deleted one is gone here
/// too.
void listRecentStudies(QMenu& menu, Workspace& workspace);

} // namespace enteron
