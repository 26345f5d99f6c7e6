#include "exchange/study_export.h"

#include "exchange/csv.h"
#include "exchange/polyp_exports.h"
#include "exchange/report_pages.h"
#include "study/error.h"
#include "study/file_writing.h"
#include "study/reading_json.h"

#include <QJsonDocument>

namespace enteron {
namespace {

void writeFindingsCsv(const ReportContent& content, QIODevice& out) {
    out.write(csvLine(
        {"first_frame", "last_frame", "label", "note", "key_frame", "time_s", "origin", "reader", "model", "marks"}));
    for (const Finding& finding : content.reading.findings) {
        const std::optional<double> seconds = content.reading.details.clock.secondsAt(finding.frames.first);
        out.write(csvLine({QString::number(finding.frames.first), QString::number(finding.frames.last), finding.term,
                           spreadsheetText(finding.note), QString::number(finding.keyFrame), secondsCell(seconds),
                           codeOf(finding.origin), spreadsheetText(finding.reader), spreadsheetText(finding.model),
                           QJsonDocument(toJson(finding.marks)).toJson(QJsonDocument::Compact)}));
    }
}

QJsonValue analysisJson(const ReportContent& content) {
    const ScoreTrack& track = content.track;
    if (track.model.hash.isEmpty()) {
        return {};
    }
    QJsonArray suggestions;
    for (const Suggestion& suggestion : content.suggestions) {
        suggestions.append(QJsonObject{{"first_frame", suggestion.frames.first},
                                       {"last_frame", suggestion.frames.last},
                                       {"peak_frame", suggestion.peakFrame},
                                       {"class", suggestion.className},
                                       {"suspicion", suggestion.suspicion},
                                       {"verdict", suggestion.verdict ? codeOf(*suggestion.verdict) : QJsonValue()}});
    }
    return QJsonObject{{"model", track.model.version()},
                       {"model_hash", track.model.hash},
                       {"threshold", track.model.threshold},
                       {"complete", track.complete},
                       {"frames_scored", track.framesWith(PictureStatus::Scored)},
                       {"frames_unreadable", track.framesWith(PictureStatus::Unreadable)},
                       {"frames_without_field", track.framesWith(PictureStatus::NoField)},
                       {"suggestions", suggestions}};
}

void addCapsuleJson(const ReportContent& content, QJsonObject& json) {
    const Recording& recording = content.study.recording;
    QJsonArray findings;
    for (const Finding& finding : content.reading.findings) {
        QJsonObject entry = toJson(finding);
        entry["time_s"] = toJson(content.reading.details.clock.secondsAt(finding.frames.first));
        findings.append(entry);
    }
    json["recording"] = QJsonObject{
        {"name", QFileInfo(recording.path).fileName()},
        {"fingerprint", recording.fingerprint},
        {"synthetic", recording.synthetic},
        {"frames", recording.frameCount ? *recording.frameCount : QJsonValue()},
        {"incomplete", recording.integrity == Integrity::Unknown ? QJsonValue() : isIncomplete(recording.integrity)}};
    json["findings"] = findings;
    json["analysis"] = analysisJson(content);
}

void writeJson(const ReportContent& content, QIODevice& out) {
    QJsonObject json = toJson(content.reading.details);
    json["format"] = 1;
    json["study"] = content.study.id;
    json["exported_at"] = content.createdAt.toUTC().toString(Qt::ISODate);
    json["notice"] = researchUseNotice();
    if (content.study.kind == StudyKind::Capsule) {
        json["kind"] = "capsule";
        addCapsuleJson(content, json);
    } else {
        json["kind"] = "colonoscopy";
        json["polyps"] = polypsJson(content);
    }
    out.write(QJsonDocument(json).toJson());
}

} // namespace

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

void exportStudy(Library& library, StudyId study, ExportFormat format, const QString& path) {

    requireSafeTarget(library, path);
    const ReportContent content = loadReportContent(library, study);
    const std::array writers{writeReportPdf,
                             content.study.kind == StudyKind::Capsule ? writeFindingsCsv : writePolypsCsv, writeJson};
    writeFile(path, [&](QIODevice& out) { writers.at(static_cast<std::size_t>(format))(content, out); });
}

} // namespace enteron
