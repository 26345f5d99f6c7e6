#pragma once

#include "store/library.h"
#include "study/examinations.h"

namespace enteron {

struct FoundStills {
    std::vector<IncomingStill> stills;
    /// One message for each file or folder that gave nothing.
    QStringList problems;
};

/// Image files, and the images in folders and their subfolders.
FoundStills findStills(const QStringList& paths);

struct ImportedStills {
    /// Nothing if no still could be added.
    std::optional<StudyId> study;
    QStringList problems;
};

/// Copies the stills into a new examination, or into `existing`, as one edit. A still that is missing, damaged or
/// already in the library is named in the problems, and the others are added.
ImportedStills importStills(Library& library, const ProposedExamination& stills, std::optional<StudyId> existing = {});

} // namespace enteron
