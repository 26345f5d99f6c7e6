#include "exchange/study_export.h"

#include "exchange/bundle.h"
#include "exchange/coco.h"
#include "exchange/dicom/dicom_export.h"
#include "exchange/fhir.h"
#include "exchange/findings_csv.h"
#include "exchange/polyp_exports.h"
#include "exchange/report_pages.h"
#include "exchange/study_json.h"
#include "study/error.h"
#include "study/file_writing.h"

#include <QJsonDocument>

namespace enteron {

QStringList exportFormatNames() {
    return {"pdf", "csv", "json", "coco", "dicom", "fhir", "bundle"};
}

bool fillsFolder(ExportFormat format) {
    return format == ExportFormat::Coco || format == ExportFormat::Dicom;
}

QString exportName(StudyId study, ExportFormat format) {
    const QStringList endings{".pdf", ".csv", ".json", "-coco", "-dicom", "-fhir.json", u'.' + bundleSuffix};
    return "study-" + QString::number(study) + endings.at(static_cast<int>(format));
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
    const auto pdf = [&] {
        return content.signature ? library.signedReports().pdf(study, content.signature->version) : reportPdf(content);
    };
    const auto writeBytes = [&path](const QByteArray& bytes) {
        writeFile(path, [&](QIODevice& out) { out.write(bytes); });
    };
    switch (format) {
    case ExportFormat::Pdf:
        writeBytes(pdf());
        break;
    case ExportFormat::Csv:
        writeFile(path, std::bind_front(content.study.kind == StudyKind::Capsule ? writeFindingsCsv : writePolypsCsv,
                                        std::cref(content)));
        break;
    case ExportFormat::Json:
        writeBytes(QJsonDocument(studyJson(content)).toJson());
        break;
    case ExportFormat::Coco:
        writeFolder(path.endsWith(".json") ? QFileInfo(path).path() : path, [&](const QDir& folder) {
            writeCoco(library, content,
                      folder.filePath(path.endsWith(".json") ? QFileInfo(path).fileName() : cocoFileName));
        });
        break;
    case ExportFormat::Dicom:
        writeFolder(path, [&](const QDir& folder) {
            writeDicom(content, library.studies().archiveKeys(study), pdf(), folder.path());
        });
        break;
    case ExportFormat::Fhir:
        writeBytes(fhirBundle(content, pdf()));
        break;
    case ExportFormat::Bundle:
        writeFile(path, [&](QIODevice& out) { writeBundle(library, study, out); });
        break;
    }
}

} // namespace enteron
