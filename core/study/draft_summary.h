#pragma once

#include "study/reading.h"

namespace enteron {

/// A conclusion for the reader to edit. It restates what is recorded, and never calls a study normal.
QString draftSummary(const Reading& reading, std::optional<int> frameCount);
QString draftPolypSummary(const Reading& reading);

} // namespace enteron
