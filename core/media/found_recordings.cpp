#include "media/found_recordings.h"

#include "media/dicom/dicom_series.h"
#include "media/fingerprint.h"
#include "media/image_sequence.h"
#include "media/limits.h"
#include "media/still_image.h"
#include "study/error.h"

#include <QDir>

namespace enteron {
namespace {

struct Recordings {
    Q_DECLARE_TR_FUNCTIONS(Recordings)
};

FoundRecording recordingOf(const DicomSeries& series) {
    const QString& first = series.files.front();
    if (series.files.size() == 1) {
        return {{.path = first, .fingerprint = fingerprintOf(first)}, series.identity};
    }
    requireLengthWithinLimit(first, series.files.size());
    QString folder = QFileInfo(first).path();
    for (const QString& file : series.files) {
        while (!folder.isEmpty() && !file.startsWith(folder + u'/')) {
            folder.truncate(folder.lastIndexOf(u'/'));
        }
    }
    Recording recording{.path = folder, .fingerprint = fingerprintOf(series.files)};
    for (const QString& file : series.files) {
        recording.members << file.mid(folder.size() + 1);
    }
    return {recording, series.identity};
}

/// Nothing for a folder of plain images.
std::optional<FoundRecordings> dicomIn(const QString& folder, const FolderListing& plain) {
    // A disc has its viewer's logo beside the DICOM files, and an export of frames may have one DICOM report.
    constexpr int mostLogos = 20;
    if (plain.images.size() > std::max(mostLogos, plain.otherFiles)) {
        return std::nullopt;
    }
    const DicomListing listing = listDicom(folder);
    FoundRecordings found;
    qsizetype pictures = 0;
    for (const DicomSeries& series : listing.series) {
        found.recordings.push_back(recordingOf(series));
        pictures += series.isStills ? series.files.size() : mostFrames;
    }
    if (plain.images.isEmpty() && pictures == 0 && !listing.firstRefusal.isEmpty()) {
        throw Error(listing.firstRefusal);
    }
    if (listing.passedOver > 0) {
        found.remark =
            (passedOverNotice(QFileInfo(folder).fileName(), listing.passedOver) + u' ' + listing.firstRefusal)
                .trimmed();
    }
    return pictures > 0 && pictures >= plain.images.size() ? std::optional(found) : std::nullopt;
}

} // namespace

FoundRecordings findRecordings(const QString& path) {
    const QFileInfo given(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    const QFileInfo info(isDicomDirectory(path) ? given.path() : given.filePath());
    const FolderListing plain = info.isDir() ? listImages(info.filePath()) : FolderListing();
    if (const auto found = info.isDir() ? dicomIn(info.filePath(), plain) : std::nullopt) {
        return *found;
    }
    openFrameSource(info.isDir() ? info.filePath() : path);
    if (isDicomFile(info.filePath())) {
        return {{recordingOf(seriesOf(info.filePath(), DicomFile(path).header()))}};
    }
    return {{{{.path = info.filePath(), .fingerprint = fingerprintOf(info.filePath())}}},
            plain.otherFiles > 0 ? passedOverNotice(info.fileName(), plain.otherFiles) : QString()};
}

std::shared_ptr<FrameSource> openOnlyRecording(const QString& path) {
    if (!QFileInfo(path).isDir() && !isDicomDirectory(path)) {
        return openFrameSource(path);
    }
    const std::vector<FoundRecording> found = findRecordings(path).recordings;
    if (found.size() > 1) {
        throw Error(
            Recordings::tr("%1 holds %2 recordings. Name one of them.").arg(path, QString::number(found.size())));
    }
    return openRecording(found.front().recording, {});
}

QStringList memberPaths(const Recording& recording) {
    QStringList paths = recording.members;
    for (QString& path : paths) {
        path.prepend(recording.path + u'/');
    }
    return paths;
}

bool isUnchanged(const Recording& recording) {
    const QFileInfo info(recording.path);
    return (info.isFile() || info.isDir()) &&
           recording.fingerprint ==
               (recording.members.isEmpty() ? fingerprintOf(recording.path) : fingerprintOf(memberPaths(recording)));
}

std::shared_ptr<FrameSource> openRecording(const Recording& recording, const QString& indexFile) {
    if (recording.path.isEmpty()) {
        throw Error(Recordings::tr("This study is a colonoscopy, and has no recording."));
    }
    if (!QFileInfo::exists(recording.path)) {
        throw Error(Recordings::tr("The recording %1 is no longer there. Open it from its new place, and this study "
                                   "will find it again.")
                        .arg(recording.path));
    }
    if (!isUnchanged(recording)) {
        throw Error(
            Recordings::tr("%1 is not the recording that this study was made from: it has been changed or replaced.")
                .arg(recording.path));
    }
    return recording.members.isEmpty() ? openFrameSource(recording.path, indexFile)
                                       : std::make_shared<ImageSequence>(memberPaths(recording));
}

} // namespace enteron
