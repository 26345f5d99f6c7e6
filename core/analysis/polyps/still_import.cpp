#include "analysis/polyps/still_import.h"

#include "media/dicom/dicom_file.h"
#include "media/fingerprint.h"
#include "media/still_image.h"
#include "media/still_quality.h"
#include "study/error.h"
#include "study/merging.h"

#include <set>

namespace enteron {
namespace {

struct StillImport {
    Q_DECLARE_TR_FUNCTIONS(StillImport)
};

constexpr int thumbnailSide = 192;

struct CheckedStill {
    Still still;
    QByteArray encoded;
    QString mode;
};

IncomingStill incoming(const QFileInfo& file) {
    const QDateTime named = timeInName(file.fileName());
    IncomingStill still{.name = file.fileName(),
                        .origin = file.absolutePath(),
                        .takenAt = named.isValid() ? named : file.lastModified(),
                        .path = file.absoluteFilePath()};
    if (isDicomFile(still.path) && isStill(still.path)) {
        const DicomFile::Header header = DicomFile(still.path).header();
        still.dicom = header.identity;
        const QDateTime stated = header.acquiredAt.isValid()
                                     ? QDateTime(header.acquiredAt.date(), header.acquiredAt.time())
                                     : header.identity.details.date.startOfDay().addMSecs(header.instanceNumber);
        still.takenAt = stated.isValid() ? stated : still.takenAt;
    }
    return still;
}

void addFolder(FoundStills& found, const QString& root) {
    const std::size_t before = found.stills.size();
    int others = 0;
    for (const QString& path : filesBelow(root)) {
        if (isStill(path)) {
            found.stills.push_back(incoming(QFileInfo(path)));
        } else if (!isDicomDirectory(path)) {
            ++others;
        }
    }
    if (found.stills.size() == before) {
        found.problems << StillImport::tr("The folder %1 holds no images.").arg(root);
    } else if (others > 0) {
        found.problems << passedOverNotice(root, others);
    }
}

/// The first that DICOM names. Throws if another still, or the examination that they are to join, names someone else.
std::optional<DicomIdentity> identityOf(const ProposedExamination& stills, const Patient& patient) {
    std::optional<DicomIdentity> first;
    for (const IncomingStill& still : stills) {
        if (!still.dicom) {
            continue;
        }
        const Patient& named = still.dicom->details.patient;
        if (!mayBeOnePatient(patient, named) || (first && first->details.patient != named)) {
            throw Error(StillImport::tr("%1 is a picture of %2, and cannot be in one examination with those of %3.")
                            .arg(still.name, named.caption(), (first ? first->details.patient : patient).caption()));
        }
        first = first ? first : still.dicom;
    }
    return first;
}

CheckedStill check(const IncomingStill& incoming) {
    const QByteArray encoded = incoming.path.isEmpty() ? incoming.encoded : readBytes(incoming.path);
    const QImage picture = requireStill(encoded, incoming.path);
    return {{incoming.name, hashOf(encoded),
             picture.scaled(thumbnailSide, thumbnailSide, Qt::KeepAspectRatio, Qt::SmoothTransformation)},
            encoded,
            guessLightMode(picture, incoming.name)};
}

} // namespace

FoundStills findStills(const QStringList& paths) {
    FoundStills found;
    for (const QString& path : paths) {
        if (const QFileInfo info(path); info.isDir() || isDicomDirectory(path)) {
            addFolder(found, info.isDir() ? path : info.path());
        } else if (info.exists()) {
            found.stills.push_back(incoming(info));
        } else {
            found.problems << StillImport::tr("%1 does not exist.").arg(path);
        }
    }
    return found;
}

ImportedStills importStills(Library& library, const ProposedExamination& stills, std::optional<StudyId> existing) {
    const Patient patient = existing ? library.readings().load(*existing).details.patient : Patient();
    const std::optional<DicomIdentity> identity = identityOf(stills, patient);
    ImportedStills result;
    std::vector<CheckedStill> checked;
    std::set<QString> seen;
    for (const IncomingStill& incoming : stills) {
        try {
            CheckedStill one = check(incoming);
            // One picture under two patients is a mix-up, and twice under one would vote twice.
            if (!seen.insert(one.still.sha256).second || library.stills().studyUsing(one.still.sha256)) {
                throw Error(
                    StillImport::tr("%1 is already in the library, and was not added again.").arg(incoming.name));
            }
            checked.push_back(std::move(one));
        } catch (const Error& error) {
            result.problems << messageOf(error);
        }
    }
    if (checked.empty()) {
        return result;
    }
    library.database().write([&] {
        const StudyId study = existing ? *existing : library.studies().addColonoscopy();
        if (identity && patient == Patient()) {
            library.identify(study, *identity);
        }
        std::vector<PolypImage> images;
        images.reserve(checked.size());
        for (const CheckedStill& one : checked) {
            images.push_back(
                {.id = newId(), .still = library.stills().add(study, one.still, one.encoded), .mode = one.mode});
        }
        library.edits().edit(study, [&](Reading& reading) { reading.images.append_range(images); });
        result.study = study;
    });
    for (const IncomingStill& incoming : stills) {
        if (incoming.path.startsWith(library.retrievedFolder() + u'/')) {
            QFile::remove(incoming.path); // The library holds a copy.
        }
    }
    return result;
}

} // namespace enteron
