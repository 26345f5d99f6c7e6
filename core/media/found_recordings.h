#pragma once

#include "media/frame_source.h"
#include "study/dicom_identity.h"

namespace enteron {

struct FoundRecording {
    Recording recording;
    std::optional<DicomIdentity> dicom;
};

struct FoundRecordings {
    std::vector<FoundRecording> recordings;
    /// Something the user should know, such as files that were passed over; mostly empty.
    QString remark;
};

/// The one recording that a file or a folder of images is, or each one of a DICOMDIR or a folder of DICOM files. Throws
/// the cause if there is none.
FoundRecordings findRecordings(const QString& path);

/// Outside any library. Throws unless there is exactly one.
std::shared_ptr<FrameSource> openOnlyRecording(const QString& path);

/// The files of a DICOM series; none for any other recording.
QStringList memberPaths(const Recording& recording);
bool isUnchanged(const Recording& recording);
/// Throws if the recording is gone, or if another one has taken its place.
std::shared_ptr<FrameSource> openRecording(const Recording& recording, const QString& indexFile);

} // namespace enteron
