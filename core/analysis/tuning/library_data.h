#pragma once

#include "store/library.h"
#include "study/labelled_frame.h"
#include "study/listed_polyp_image.h"

#include <stop_token>

namespace enteron {

/// A sample of each study's labelled frames, for a model with these classes. The pictures are written to the library's
/// cache. A study whose recording cannot be opened is left out, and named in `problems`.
std::vector<LabelledFrame> labelledFramesOf(Library& library, const QStringList& classes, QStringList& problems,
                                            const std::stop_token& stop);

/// The images of the polyps that have a histology of their own which the model can learn.
std::vector<ListedPolypImage> labelledPolypsOf(Library& library);

} // namespace enteron
