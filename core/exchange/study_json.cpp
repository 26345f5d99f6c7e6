#include "exchange/study_json.h"

#include "exchange/polyp_exports.h"
#include "exchange/signing.h"
#include "study/bowel_scores.h"
#include "study/reading_json.h"
#include "study/terms.h"

namespace enteron {
namespace {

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
                       {"unfamiliar_share", track.complete ? track.unfamiliarShare : QJsonValue()},
                       {"suggestions", suggestions}};
}

QJsonObject transitJson(const TransitTimes& transit) {
    QJsonObject json{{"caecum_reached", transit.completeness() == Completeness::NotStated
                                            ? QJsonValue()
                                            : transit.completeness() == Completeness::Reached}};
    for (const auto& [name, time] :
         {std::pair(QString("gastric"), transit.gastric()), std::pair(QString("small_bowel"), transit.smallBowel())}) {
        json[name + "_s"] = time && !time->atLeast ? time->seconds : QJsonValue();
        json[name + "_more_than_s"] = time && time->atLeast ? time->seconds : QJsonValue();
        json[name + "_approximate"] = time ? time->approximate : QJsonValue();
    }
    return json;
}

QJsonValue scoreJson(const BowelScore& score) {
    if (!score.value) {
        return {};
    }
    return QJsonObject{{"value", *score.value},
                       {"grade", score.grade.isEmpty() ? QJsonValue() : score.grade},
                       {"arithmetic", QJsonArray::fromStringList(score.arithmetic)}};
}

QJsonObject findingJson(const Finding& finding, const ReportContent& content) {
    const CapsuleClock& clock = content.reading.details.clock;
    const std::optional<double> seconds = clock.secondsAt(finding.frames.first);
    const Location location = content.transit().locate(finding.frames.first);
    QJsonObject json = toJson(finding);
    json["time_s"] = toJson(seconds);
    json["time_approximate"] = seconds ? clock.isInterpolated(finding.frames.first) : QJsonValue();
    json["organ"] = location.organ.isEmpty() ? QJsonValue() : location.organ;
    json["location"] = toJson(location.share);
    json["tertile"] = toJson(location.tertile);
    return json;
}

void addCapsuleJson(const ReportContent& content, QJsonObject& json) {
    const Recording& recording = content.study.recording;
    const Reading& reading = content.reading;
    QJsonArray findings;
    QJsonArray setAside;
    for (const Finding& finding : reading.findings) {
        (std::ranges::contains(content.findings, finding.id, &Finding::id) ? findings : setAside)
            .append(findingJson(finding, content));
    }
    QJsonObject landmarks;
    for (const LandmarkKind kind : landmarkKinds) {
        const std::optional<int> frame = reading.frameOf(kind);
        landmarks[codeOf(kind)] =
            frame ? QJsonObject{{"frame", *frame},
                                {"reader", std::ranges::find(reading.landmarks, kind, &Landmark::kind)->reader},
                                {"time_s", toJson(reading.details.clock.secondsAt(*frame))}}
                  : QJsonValue();
    }
    QJsonObject answers;
    for (const Answer& answer : reading.answers) {
        answers[answer.id] = answer.value;
    }
    answers.remove(mapFigureQuestion);
    QJsonArray coverage;
    for (const auto& [reader, frames] : content.coverage) {
        coverage.append(QJsonObject{{"reader", reader}, {"frames_read", frames.count()}});
    }
    json["recording"] = QJsonObject{
        {"name", QFileInfo(recording.path).fileName()},
        {"fingerprint", recording.fingerprint},
        {"synthetic", recording.synthetic},
        {"frames", toJson(recording.frameCount)},
        {"incomplete", recording.integrity == Integrity::Unknown ? QJsonValue() : isIncomplete(recording.integrity)}};
    json["frames_per_picture"] = toJson(reading.details.clock.framesPerPicture());
    json["findings"] = findings;
    json["findings_set_aside"] = setAside;
    json["landmarks"] = landmarks;
    json["transit"] = transitJson(content.transit());
    json["answers"] = answers;
    json["decisions"] = toJson(reading.decisions);
    json["settlements"] = toJson(reading.settlements);
    json["scores"] = QJsonObject{{"cleanliness", scoreJson(cleanlinessOf(reading))},
                                 {"lewis", scoreJson(lewisScoreOf(reading))},
                                 {"cecdai", scoreJson(cecdaiOf(reading))}};
    json["coverage"] = coverage;
    json["analysis"] = analysisJson(content);
}

} // namespace

QJsonObject studyJson(const ReportContent& content) {
    QJsonObject json = toJson(content.reading.details);
    json["format"] = 1;
    json["study"] = content.study.id;
    json["exported_at"] = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    json["notice"] = researchUseNotice() + u' ' + identifyingNotice();
    json["reader"] = content.author();
    json["status"] = content.statusCode();
    json["signature"] = content.signature ? QJsonObject{{"version", content.signature->version},
                                                        {"reader", content.signature->reader},
                                                        {"time", content.signature->time.toString(Qt::ISODate)}}
                                          : QJsonValue();
    json["limits"] = QJsonArray::fromStringList(limitsOf(content));
    if (content.study.kind == StudyKind::Capsule) {
        json["kind"] = "capsule";
        addCapsuleJson(content, json);
    } else {
        json["kind"] = "colonoscopy";
        json["polyps"] = polypsJson(content);
    }
    return json;
}

Reading readingInStudyJson(const QJsonObject& json) {
    Reading reading = readingFromJson(
        QJsonObject{{"details", json}, {"decision", json["decisions"]}, {"settlement", json["settlements"]}});
    for (const char* list : {"findings", "findings_set_aside"}) {
        for (const QJsonValue item : json[list].toArray()) {
            Finding& finding = reading.findings.emplace_back(findingFromJson(item));
            finding.id = finding.id.isEmpty() ? newId() : finding.id;
            finding.term = termNamed(finding.term).isEmpty() ? finding.term : termNamed(finding.term);
            finding.frames.first = item["first_frame"].toInt(-1);
            finding.frames.last = item["last_frame"].toInt(finding.frames.first);
            finding.keyFrame = item["key_frame"].toInt(finding.frames.first);
            finding.origin = item["origin"].isString() ? finding.origin : FindingOrigin::Imported;
        }
    }
    for (const LandmarkKind kind : landmarkKinds) {
        if (const QJsonValue landmark = json["landmarks"][codeOf(kind)]; landmark.isObject()) {
            reading.landmarks.push_back({kind, landmark["frame"].toInt(-1), landmark["reader"].toString()});
        }
    }
    for (const QString& question : json["answers"].toObject().keys()) {
        reading.setAnswer(question, json["answers"][question].toString());
    }
    return reading;
}

} // namespace enteron
