#include "analysis/recordings.h"

#include "media/fingerprint.h"
#include "media/practice_study.h"
#include "media/still_image.h"
#include "study/error.h"

namespace enteron {
namespace {

constexpr int mostStillsOfAColonoscopy = 300;

StudyId add(Library& library, const FoundRecording& found) {
    StudyId study = 0;
    library.database().write([&] {
        const bool isNew = !library.studies().withFingerprint(found.recording.fingerprint);
        study = library.studies().add(found.recording);
        if (isNew && found.dicom) {
            library.identify(study, *found.dicom);
        }
    });
    return study;
}

} // namespace

Imported importRecordings(Library& library, const QString& path, ShortSeries shortSeries) {
    const FoundRecordings found = findRecordings(path);
    Imported imported{.remark = found.remark};
    for (const FoundRecording& one : found.recordings) {
        const QStringList files =
            one.recording.members.isEmpty() ? QStringList{one.recording.path} : memberPaths(one.recording);
        if (shortSeries == ShortSeries::AreStills && files.size() <= mostStillsOfAColonoscopy &&
            isStill(files.front())) {
            imported.stills << files;
        } else {
            imported.studies.push_back(add(library, one));
        }
    }
    return imported;
}

void relinkRecording(Library& library, StudyId study, const QString& path) {
    const Recording wanted = library.studies().get(study).recording;
    const bool isFrame = isStill(path) && fingerprintOf(path) != wanted.fingerprint;
    for (const FoundRecording& found : findRecordings(isFrame ? QFileInfo(path).path() : path).recordings) {
        if (found.recording.fingerprint == wanted.fingerprint) {
            library.studies().add(found.recording);
            return;
        }
    }
    throw Error(
        QCoreApplication::translate("Recordings", "%1 is not the recording that this study was made from.").arg(path));
}

Imported importPracticeStudy(Library& library) {
    const QString folder = library.practiceFolder();
    if (listImages(folder).images.size() != practiceFrameCount) {
        writePracticeStudy(folder);
    }
    return {{library.studies().add({.path = folder, .fingerprint = fingerprintOf(folder), .synthetic = true})}};
}

std::shared_ptr<FrameSource> openRecording(const Library& library, const Recording& recording) {
    return openRecording(recording, library.indexFile(recording));
}

} // namespace enteron
