#pragma once

#include "store/library.h"

namespace enteron {

struct PatientSplit {
    /// Shared by the studies of one patient. It says nothing about them.
    QString group;
    /// "train", "val" or "test".
    QString split;
};

/// Deals these studies' patients out, three to one to one, and remembers it: one that is held out stays held out.
/// `hasLesion` tells the two kinds of study that are dealt out separately. A study is missing from the result if its
/// patient has turned out to be in two splits.
std::map<StudyId, PatientSplit> splitByPatient(Library& library, const std::map<StudyId, bool>& hasLesion);

} // namespace enteron
