#pragma once

#include "study/reading.h"

namespace enteron {

struct MergeOutcome {
    int findings = 0;
    /// Findings that were there already, and are not added again.
    int known = 0;
    int landmarks = 0;
    /// Entries on which the two differ, and which stay as they were.
    int kept = 0;

    [[nodiscard]] QString text() const;
};

/// False only if both state a name, an id or a birth date, and differ in it.
bool mayBeOnePatient(const Patient& first, const Patient& second);

/// Adds what `ours` lacks of a capsule study's reading, and changes nothing that it has. Each finding keeps its reader.
/// Throws if the two name different patients.
MergeOutcome merge(Reading& ours, const Reading& theirs);

/// Throws the cause unless all of a reading that comes from outside could have been entered here.
void requireSound(const Reading& reading, int frameCount);

} // namespace enteron
