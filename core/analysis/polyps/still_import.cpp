#include "analysis/polyps/still_import.h"

#include "media/fingerprint.h"
#include "media/still_image.h"
#include "media/still_quality.h"
#include "study/error.h"

#include <QDirIterator>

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
    return {.name = file.fileName(),
            .origin = file.absolutePath(),
            .takenAt = named.isValid() ? named : file.lastModified(),
            .path = file.absoluteFilePath()};
}

void addFolder(FoundStills& found, const QString& root) {
    QStringList folders{root};
    for (QDirIterator below(root, QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories); below.hasNext();) {
        folders << below.next();
    }
    const std::size_t before = found.stills.size();
    int others = 0;
    for (const QString& folder : folders) {
        const FolderListing listing = listImages(folder);
        others += listing.otherFiles;
        for (const QString& name : listing.images) {
            found.stills.push_back(incoming(QFileInfo(QDir(folder), name)));
        }
    }
    if (found.stills.size() == before) {
        found.problems << StillImport::tr("The folder %1 holds no images.").arg(root);
    } else if (others > 0) {
        found.problems << passedOverNotice(root, others);
    }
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
        if (const QFileInfo info(path); info.isDir()) {
            addFolder(found, path);
        } else if (info.exists()) {
            found.stills.push_back(incoming(info));
        } else {
            found.problems << StillImport::tr("%1 does not exist.").arg(path);
        }
    }
    return found;
}

ImportedStills importStills(Library& library, const ProposedExamination& stills, std::optional<StudyId> existing) {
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
        std::vector<PolypImage> images;
        images.reserve(checked.size());
        for (const CheckedStill& one : checked) {
            images.push_back(
                {.id = newId(), .still = library.stills().add(study, one.still, one.encoded), .mode = one.mode});
        }
        library.edits().edit(study, [&](Reading& reading) {
            reading.images.insert(reading.images.end(), images.begin(), images.end());
        });
        result.study = study;
    });
    return result;
}

} // namespace enteron
