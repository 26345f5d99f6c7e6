#pragma once

#include "media/frame_source.h"
#include "store/library.h"

namespace enteron {

/// A row for every frame of a finished run, with a probability for every class, or none where it was not scored.
void writeScoresCsv(Library& library, StudyId study, const Run& run, const FrameSource& source, const QString& path);

} // namespace enteron
