#include "exchange/findings_import.h"

#include "exchange/findings_csv.h"

namespace enteron {

QString ImportedFindings::text() const {
    return QCoreApplication::translate("Import", "Findings added: %1. Already there: %2. Landmarks set: %3.")
        .arg(countText(findings), countText(known), countText(landmarks));
}

ImportedFindings importFindings(Library& library, StudyId study, FrameSource& source, const QString& path) {
    source.index();
    library.studies().setExtent(study, source.extent().frames, source.extent().integrity, source.framesPerPicture());
    ListedFindings listed = readFindingsCsv(path, source.extent().frames, library.reader());

    std::ranges::stable_sort(listed.findings, {}, &Finding::keyFrame);
    const std::unique_ptr<FrameReader> pictures = source.openReader();
    for (Finding& finding : listed.findings) {
        finding.firstFileTime = source.fileTime(finding.frames.first);
        finding.lastFileTime = source.fileTime(finding.frames.last);
        library.readings().addKeyImage(study, finding.keyFrame, pictures->read(finding.keyFrame));
    }

    ImportedFindings imported{.landmarks = static_cast<int>(listed.landmarks.size())};
    library.edits().edit(study, [&](Reading& reading) {
        const std::vector<Finding> before = reading.findings;
        for (const Finding& finding : listed.findings) {
            const bool isKnown = std::ranges::any_of(before, [&](Finding other) {
                other.id = finding.id;
                return other == finding;
            });
            ++(isKnown ? imported.known : imported.findings);
            if (!isKnown) {
                reading.findings.push_back(finding);
            }
        }
        // The old ones go first, or moving all three could be refused halfway.
        for (const Landmark& landmark : listed.landmarks) {
            reading.removeLandmark(landmark.kind);
        }
        for (const Landmark& landmark : listed.landmarks) {
            reading.setLandmark(landmark);
        }
    });
    return imported;
}

} // namespace enteron
