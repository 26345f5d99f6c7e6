#include "exchange/findings_import.h"

#include "exchange/bundle.h"
#include "exchange/coco.h"
#include "exchange/findings_csv.h"
#include "exchange/study_json.h"
#include "media/found_recordings.h"
#include "media/still_image.h"

#include <QJsonDocument>

namespace enteron {
namespace {

struct Import {
    Q_DECLARE_TR_FUNCTIONS(Import)
};

Reading readingInJson(const QString& path, const Recording& recording, const FrameSource& source) {
    QJsonParseError error;
    const QByteArray bytes = readBytes(path);
    const QJsonObject json = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError) {
        throw Error(Import::tr("line %1: %2").arg(bytes.left(error.offset).count('\n') + 1).arg(error.errorString()));
    }
    const bool isCoco = json.contains("annotations");
    const QJsonObject study = isCoco ? json["enteron"].toObject() : json;
    if (const QJsonValue stated = study["recording"]["fingerprint"];
        stated.isString() && stated != recording.fingerprint) {
        throw Error(Import::tr("it was made from another recording than this study"));
    }
    if (!isCoco && !json["findings"].isArray()) {
        throw Error(Import::tr("it is neither COCO nor a capsule study's JSON"));
    }
    Reading reading = readingInStudyJson(study);
    if (isCoco) {
        takeMarksFromCoco(json, source, reading);
    }
    requireSound(reading, source.extent().frames);
    return reading;
}

Reading readingIn(const QString& given, const Recording& recording, const FrameSource& source) {
    const QString path = QFileInfo(given).isDir() ? QDir(given).filePath(cocoFileName) : given;
    if (!path.endsWith(".json", Qt::CaseInsensitive) && !readBytes(path).trimmed().startsWith('{')) {
        return readFindingsCsv(path, source.extent().frames);
    }
    try {
        return readingInJson(path, recording, source);
    } catch (const Error& error) {
        throw importRefusal(path, error);
    }
}

} // namespace

Error importRefusal(const QString& path, const Error& cause) {
    const QString text = messageOf(cause);
    return Error(Import::tr("%1 cannot be imported: %2").arg(path, text.endsWith(u'.') ? text : text + u'.'));
}

MergeOutcome importFindings(Library& library, StudyId study, const QString& path) {
    if (isBundle(path)) {
        return importBundle(library, path, study).outcome;
    }
    const Recording recording = library.studies().get(study).recording;
    const std::shared_ptr<FrameSource> source = openRecording(recording, library.indexFile(recording));
    source->index();
    library.studies().setExtent(study, source->extent().frames, source->extent().integrity, source->framesPerPicture());
    Reading listed = readingIn(path, recording, *source);

    std::ranges::stable_sort(listed.findings, {}, &Finding::keyFrame);
    const std::unique_ptr<FrameReader> pictures = source->openReader();
    for (Finding& finding : listed.findings) {
        finding.reader = finding.reader.isEmpty() ? library.reader() : finding.reader;
        finding.firstFileTime = source->fileTime(finding.frames.first);
        finding.lastFileTime = source->fileTime(finding.frames.last);
        library.readings().addKeyImage(study, finding.keyFrame, pictures->read(finding.keyFrame));
    }

    MergeOutcome outcome;
    const std::vector<Landmark> landmarks = std::exchange(listed.landmarks, {});
    library.edits().edit(study, [&](Reading& reading) {
        outcome = merge(reading, listed);
        // A list's landmarks replace the study's. The old ones go first, or moving all three could be refused halfway.
        for (const Landmark& landmark : landmarks) {
            reading.removeLandmark(landmark.kind);
        }
        for (const auto& [kind, frame, reader] : landmarks) {
            reading.setLandmark({kind, frame, reader.isEmpty() ? library.reader() : reader});
            ++outcome.landmarks;
        }
    });
    return outcome;
}

} // namespace enteron
