#include "analysis/recordings.h"

#include "media/fingerprint.h"
#include "media/practice_study.h"
#include "media/still_image.h"
#include "study/error.h"

namespace enteron {
namespace {

struct Recordings {
    Q_DECLARE_TR_FUNCTIONS(Recordings)
};

} // namespace

Imported importRecording(Library& library, const QString& path) {
    openFrameSource(path);
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    Imported imported{.study = library.studies().add({.path = info.filePath(), .fingerprint = fingerprintOf(path)})};
    if (const int others = info.isDir() ? listImages(path).otherFiles : 0; others > 0) {
        imported.remark = passedOverNotice(info.fileName(), others);
    }
    return imported;
}

void relinkRecording(Library& library, StudyId study, const QString& path) {
    if (fingerprintOf(path) != library.studies().get(study).recording.fingerprint) {
        throw Error(Recordings::tr("%1 is not the recording that this study was made from.").arg(path));
    }
    importRecording(library, path);
}

Imported importPracticeStudy(Library& library) {
    const QString folder = library.practiceFolder();
    if (listImages(folder).images.size() != practiceFrameCount) {
        writePracticeStudy(folder);
    }
    return {.study = library.studies().add({.path = folder, .fingerprint = fingerprintOf(folder), .synthetic = true})};
}

std::shared_ptr<FrameSource> openRecording(const Library& library, const Recording& recording) {
    if (recording.path.isEmpty()) {
        throw Error(Recordings::tr("This study is a colonoscopy, and has no recording."));
    }
    if (!QFileInfo::exists(recording.path)) {
        throw Error(Recordings::tr("The recording %1 is no longer there. Open it from its new place, and this study "
                                   "will find it again.")
                        .arg(recording.path));
    }
    if (fingerprintOf(recording.path) != recording.fingerprint) {
        throw Error(
            Recordings::tr("%1 is not the recording that this study was made from: it has been changed or replaced.")
                .arg(recording.path));
    }
    return openFrameSource(recording.path, library.indexFile(recording));
}

} // namespace enteron
