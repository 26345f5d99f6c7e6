#pragma once

#include "store/library.h"
#include "study/error.h"
#include "study/merging.h"

namespace enteron {

/// Adds the findings and landmarks of a CSV, JSON or COCO file as one edit, or nothing if any is wrong. Their key
/// images come from the recording. A bundle brings its own.
MergeOutcome importFindings(Library& library, StudyId study, const QString& path);

/// The cause, led by the file's name.
Error importRefusal(const QString& path, const Error& cause);

} // namespace enteron
