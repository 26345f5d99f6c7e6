#include "exchange/bundle.h"

#include "exchange/findings_import.h"
#include "exchange/report_content.h"
#include "media/fingerprint.h"
#include "media/limits.h"
#include "store/study_records.h"
#include "study/error.h"
#include "study/reading_json.h"

#include <QCborArray>
#include <QRegularExpression>

namespace enteron {
namespace {

using namespace Qt::StringLiterals;

struct Bundle {
    Q_DECLARE_TR_FUNCTIONS(Bundle)
};

constexpr QByteArrayView magic = "Enteron bundle ";
constexpr int formatVersion = 1;

QCborMap contentsOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(file.errorString());
    }
    const QByteArrayList header = file.readLine(200).trimmed().mid(magic.size()).split(' ');
    if (header.front().toInt() > formatVersion) {
        throw Error(Bundle::tr("it was written by a newer version of Enteron"));
    }
    const QByteArray body = file.readAll();
    if (header.back() != hashOf(body).toLatin1()) {
        throw Error(Bundle::tr("it is cut short or damaged"));
    }
    return QCborValue::fromCbor(body).toMap();
}

Recording recordingIn(const QCborValue& record) {
    const qint64 frames = record[u"frames"_s].toInteger();
    const qint64 integrity = record[u"integrity"_s].toInteger();
    Recording recording{.path = record[u"path"_s].toString(),
                        .fingerprint = record[u"fingerprint"_s].toString(),
                        .synthetic = record[u"synthetic"_s].toBool(),
                        .frameCount = frames > 0 ? std::optional(static_cast<int>(frames)) : std::nullopt,
                        .integrity = static_cast<Integrity>(integrity),
                        .members = record[u"members"_s].toVariant().toStringList()};
    // The fingerprint names a file in the cache.
    static const QRegularExpression hash(QRegularExpression::anchoredPattern("[0-9a-f]{64}"));
    if (!hash.match(recording.fingerprint).hasMatch() || recording.path.isEmpty() || frames > mostFrames ||
        integrity < 0 || std::cmp_greater(integrity, std::to_underlying(Integrity::Damaged))) {
        throw Error(Bundle::tr("it names no recording"));
    }
    return recording;
}

StudyId targetOf(Library& library, const QCborMap& bundle, const Recording& recording, std::optional<StudyId> wanted) {
    const std::optional<StudyId> known = library.studies().withFingerprint(recording.fingerprint);
    if (wanted && known != library.studies().get(*wanted).id) {
        throw Error(Bundle::tr("it was made from another recording than this study"));
    }
    const StudyId study = known ? *known : library.studies().add(recording);
    if (!known) {
        library.studies().setArchiveKeys(study, ArchiveKeys::fromText(bundle[u"archive_keys"_s].toString()));
    }
    if (recording.frameCount && !library.studies().get(study).recording.frameCount) {
        const qint64 repeats = bundle[u"recording"_s][u"repeats"_s].toInteger();
        library.studies().setExtent(study, *recording.frameCount, recording.integrity,
                                    repeats > 0 && repeats <= mostFrames ? std::optional(static_cast<int>(repeats))
                                                                         : std::nullopt);
    }
    return study;
}

ImportedBundle mergeBundle(Library& library, const QCborMap& bundle, std::optional<StudyId> wanted) {
    const StudyId study = targetOf(library, bundle, recordingIn(bundle[u"recording"_s]), wanted);
    const int frameCount = library.studies().get(study).recording.frameCount.value_or(mostFrames);
    const Reading theirs = readingFromJson(bundle[u"reading"_s].toJsonValue());
    requireSound(theirs, frameCount);
    const int reports = StudyRecords(library, study).add(bundle, frameCount);

    Reading incoming = theirs;
    std::erase_if(incoming.findings,
                  [&](const Finding& finding) { return library.edits().hasDeleted(study, finding.id); });
    ImportedBundle imported{study};
    library.edits().edit(study, [&](Reading& reading) { imported.outcome = merge(reading, incoming); });
    const int versions = library.studies().get(study).signedVersion;
    for (int version = versions - reports + 1; version <= versions; ++version) {
        requireSound(loadReportContent(library, study, version).reading, frameCount);
    }
    if (reports > 0) {
        // What was signed there stands here only if nothing here adds to it.
        Reading merged = library.readings().load(study);
        merged.tags.clear();
        merged.clusterNotes.clear();
        library.studies().setAmended(study, merged != loadReportContent(library, study, versions).reading);
    }
    loadReportContent(library, study); // Throws if a picture is missing or damaged.
    return imported;
}

} // namespace

void writeBundle(Library& library, StudyId study, QIODevice& out) {
    QCborMap bundle;
    library.database().read([&] {
        const Study found = library.studies().get(study);
        if (found.kind != StudyKind::Capsule) {
            throw Error(Bundle::tr("A bundle holds a capsule study, and study %1 is a colonoscopy.").arg(study));
        }
        const Recording& recording = found.recording;
        const Reading reading = library.readings().load(study);
        bundle = StudyRecords(library, study).read();
        bundle[u"recording"_s] = QCborMap{{u"path"_s, recording.path},
                                          {u"members"_s, QCborArray::fromStringList(recording.members)},
                                          {u"fingerprint"_s, recording.fingerprint},
                                          {u"synthetic"_s, recording.synthetic},
                                          {u"frames"_s, recording.frameCount.value_or(0)},
                                          {u"integrity"_s, static_cast<int>(recording.integrity)},
                                          {u"repeats"_s, reading.details.clock.countedRepeats.value_or(0)}};
        bundle[u"archive_keys"_s] = library.studies().archiveKeys(study).toText();
        bundle[u"reading"_s] = QCborMap::fromJsonObject(toJson(reading));
    });
    const QByteArray body = bundle.toCborValue().toCbor();
    out.write(magic + QByteArray::number(formatVersion) + ' ' + hashOf(body).toLatin1() + '\n');
    out.write(body);
}

bool isBundle(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(magic.size()) == magic;
}

ImportedBundle importBundle(Library& library, const QString& path, std::optional<StudyId> study) {
    ImportedBundle imported;
    try {
        const QCborMap bundle = contentsOf(path);
        library.database().write([&] { imported = mergeBundle(library, bundle, study); });
    } catch (const Error& error) {
        throw importRefusal(path, error);
    }
    return imported;
}

} // namespace enteron
