#pragma once

#include "store/library.h"

namespace enteron {

/// General terms, or "normal", by frame: what readers have said of a study that a model may learn from, with at most
/// `mostOfOneKind` evenly spaced frames of each.
std::map<int, QStringList> labelledSample(Library& library, const Study& study, int mostOfOneKind);

} // namespace enteron
