#include "exchange/study_export.h"

#include "exchange/findings_csv.h"
#include "exchange/polyp_exports.h"
#include "exchange/report_pages.h"
#include "exchange/study_json.h"
#include "study/error.h"
#include "study/file_writing.h"

namespace enteron {

QString suffixOf(ExportFormat format) {
    return QStringList{"pdf", "csv", "json"}.at(static_cast<int>(format));
}

void requireSafeTarget(Library& library, const QString& path) {
    const QFileInfo target(path);
    if (!target.exists()) {
        return;
    }
    const auto isRecording = [&](const WorklistEntry& entry) {
        return QFileInfo(entry.study.recording.path) == target;
    };
    if (target == QFileInfo(library.database().file()) ||
        std::ranges::any_of(library.studies().worklist(), isRecording)) {
        throw Error(
            QCoreApplication::translate("Export", "%1 is a recording or the library itself, and was left as it is.")
                .arg(path));
    }
}

void exportStudy(Library& library, StudyId study, ExportFormat format, const QString& path,
                 std::optional<int> version) {
    requireSafeTarget(library, path);
    const ReportContent content = loadReportContent(library, study, version);
    const std::array writers{
        writeReportPdf, content.study.kind == StudyKind::Capsule ? writeFindingsCsv : writePolypsCsv, writeStudyJson};
    writeFile(path, [&](QIODevice& out) {
        if (content.signature && format == ExportFormat::Pdf) {
            out.write(library.signedReports().pdf(study, content.signature->version));
        } else {
            writers.at(static_cast<std::size_t>(format))(content, out);
        }
    });
}

} // namespace enteron
