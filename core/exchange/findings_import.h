#pragma once

#include "media/frame_source.h"
#include "store/library.h"

namespace enteron {

struct ImportedFindings {
    int findings = 0;
    /// Findings that the study had already, which are not added again.
    int known = 0;
    int landmarks = 0;

    [[nodiscard]] QString text() const;
};

/// Adds a list's findings and landmarks as one edit, or nothing if any row is wrong. The key images come from `source`.
ImportedFindings importFindings(Library& library, StudyId study, FrameSource& source, const QString& path);

} // namespace enteron
