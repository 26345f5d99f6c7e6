#pragma once

#include "media/frame_source.h"
#include "store/library.h"

namespace enteron {

struct Imported {
    StudyId study = 0;
    /// Something the user should know, such as files that were passed over; mostly empty.
    QString remark;
};

/// Adds a recording to the library, or finds the study that already has it. Nothing is added if it cannot be read.
Imported importRecording(Library& library, const QString& path);

/// Generates the practice study inside the library.
Imported importPracticeStudy(Library& library);

/// Points a study to its recording's new place. Throws if that file is another recording.
void relinkRecording(Library& library, StudyId study, const QString& path);

/// Throws if the study's recording is gone, or if another one has taken its place.
std::shared_ptr<FrameSource> openRecording(const Library& library, const Recording& recording);

} // namespace enteron
