#pragma once

#include "store/library.h"
#include "study/merging.h"

namespace enteron {

inline const QString bundleSuffix = QStringLiteral("enteron");

/// A capsule study without its recording: analysis, findings and signed reports.
void writeBundle(Library& library, StudyId study, QIODevice& out);

/// By its first bytes.
bool isBundle(const QString& path);

struct ImportedBundle {
    StudyId study = 0;
    MergeOutcome outcome;
};

/// Merges it into `study`, and throws if that is of another recording. Without one it goes to the study of its
/// recording, which is made if the library has none. All of it is imported, or nothing.
ImportedBundle importBundle(Library& library, const QString& path, std::optional<StudyId> study = {});

} // namespace enteron
