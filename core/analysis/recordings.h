#pragma once

#include "media/found_recordings.h"
#include "store/library.h"

namespace enteron {

struct Imported {
    std::vector<StudyId> studies;
    /// Files that are left for a colonoscopy.
    QStringList stills;
    /// Something the user should know, such as files that were passed over; mostly empty.
    QString remark;
};

/// What to make of a DICOM series with too few pictures for a capsule's.
enum class ShortSeries : std::uint8_t { AreFrames, AreStills };

/// Adds each recording at that path to the library, or finds the study that already has it. A new study takes its
/// patient from DICOM. Nothing is added if nothing can be read.
Imported importRecordings(Library& library, const QString& path, ShortSeries shortSeries = ShortSeries::AreFrames);

/// Generates the practice study inside the library.
Imported importPracticeStudy(Library& library);

/// Points a study to its recording's new place: that file, or the folder of which it is a frame. Throws if it is
/// another recording.
void relinkRecording(Library& library, StudyId study, const QString& path);

/// Throws if the study's recording is gone, or if another one has taken its place.
std::shared_ptr<FrameSource> openRecording(const Library& library, const Recording& recording);

} // namespace enteron
