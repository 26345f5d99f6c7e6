#include "study/reading_json.h"

namespace enteron {
namespace {

QJsonValue dateToJson(QDate date) {
    return date.isValid() ? QJsonValue(date.toString(Qt::ISODate)) : QJsonValue();
}

QDate dateFromJson(const QJsonValue& json) {
    return QDate::fromString(json.toString(), Qt::ISODate);
}

std::optional<double> numberFromJson(const QJsonValue& json) {
    return json.isDouble() ? std::optional(json.toDouble()) : std::nullopt;
}

FrameRange framesFromJson(const QJsonValue& json) {
    return {json["first_frame"].toInt(), json["last_frame"].toInt()};
}

std::optional<bool> flagFromJson(const QJsonValue& json) {
    return json.isBool() ? std::optional(json.toBool()) : std::nullopt;
}

QJsonValue statedToJson(const QString& text) {
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonObject boxToJson(const QRectF& box) {
    return {{"x", box.x()}, {"y", box.y()}, {"width", box.width()}, {"height", box.height()}};
}

QRectF boxFromJson(const QJsonValue& json) {
    return {json["x"].toDouble(), json["y"].toDouble(), json["width"].toDouble(), json["height"].toDouble()};
}

} // namespace

QJsonObject toJson(const Mark& mark) {
    QJsonObject json = boxToJson(mark.box);
    json["shape"] = codeOf(mark.shape);
    json["frame"] = mark.frame;
    return json;
}

QJsonObject toJson(const Finding& finding) {
    return {{"id", finding.id},
            {"label", finding.term},
            {"saurin", statedToJson(finding.grade)},
            {"first_frame", finding.frames.first},
            {"last_frame", finding.frames.last},
            {"key_frame", finding.keyFrame},
            {"first_file_time_s", toJson(finding.firstFileTime)},
            {"last_file_time_s", toJson(finding.lastFileTime)},
            {"marks", toJson(finding.marks)},
            {"note", finding.note},
            {"origin", codeOf(finding.origin)},
            {"reader", finding.reader},
            {"model", finding.model}};
}

std::vector<Mark> marksFromJson(const QJsonArray& json) {
    std::vector<Mark> marks;
    for (const QJsonValue mark : json) {
        marks.push_back({mark["frame"].toInt(), boxFromJson(mark), shapeOf(mark["shape"].toString())});
    }
    return marks;
}

Finding findingFromJson(const QJsonValue& json) {
    return {.id = json["id"].toString(),
            .term = json["label"].toString(),
            .grade = json["saurin"].toString(),
            .frames = framesFromJson(json),
            .keyFrame = json["key_frame"].toInt(),
            .firstFileTime = numberFromJson(json["first_file_time_s"]),
            .lastFileTime = numberFromJson(json["last_file_time_s"]),
            .marks = marksFromJson(json["marks"].toArray()),
            .note = json["note"].toString(),
            .origin = originOf(json["origin"].toString()),
            .reader = json["reader"].toString(),
            .model = json["model"].toString()};
}

QJsonArray toJson(const std::map<int, double>& readings) {
    QJsonArray json;
    for (const auto& [frame, seconds] : readings) {
        json.append(QJsonObject{{"frame", frame}, {"time_s", seconds}});
    }
    return json;
}

std::map<int, double> clockReadingsFromJson(const QJsonArray& json) {
    std::map<int, double> readings;
    for (const QJsonValue reading : json) {
        readings[reading["frame"].toInt()] = reading["time_s"].toDouble();
    }
    return readings;
}

QJsonObject toJson(const Landmark& landmark) {
    return {{"id", codeOf(landmark.kind)}, {"frame", landmark.frame}, {"reader", landmark.reader}};
}

Landmark landmarkFromJson(const QJsonValue& json) {
    return {landmarkNamed(json["id"].toString()).value_or(LandmarkKind::Gastric), json["frame"].toInt(),
            json["reader"].toString()};
}

QJsonObject toJson(const Answer& answer) {
    return {{"id", answer.id}, {"value", answer.value}};
}

Answer answerFromJson(const QJsonValue& json) {
    return {json["id"].toString(), json["value"].toString()};
}

QJsonObject toJson(const Settlement& settlement) {
    return {{"id", settlement.id}, {"kept", settlement.kept}};
}

Settlement settlementFromJson(const QJsonValue& json) {
    return {json["id"].toString(), json["kept"].toString()};
}

QJsonObject toJson(const Tag& tag) {
    return {{"id", tag.id}, {"label", tag.label}, {"reader", tag.reader}, {"frames", tag.frames.toText()}};
}

Tag tagFromJson(const QJsonValue& json) {
    return {json["id"].toString(), json["label"].toString(), json["reader"].toString(),
            FrameSet::fromText(json["frames"].toString())};
}

QJsonObject toJson(const ClusterNote& note) {
    return {{"id", note.id}, {"name", note.name}, {"skipped", note.skipped}};
}

ClusterNote clusterNoteFromJson(const QJsonValue& json) {
    return {json["id"].toString(), json["name"].toString(), json["skipped"].toVariant().toBool()};
}

QJsonObject toJson(const Reading& reading) {
    QJsonObject json{{"details", toJson(reading.details)}};
    forEachList([&](const char* name, auto list, auto /*fromJson*/) {
        if (!(reading.*list).empty()) {
            json[name] = toJson(reading.*list);
        }
    });
    return json;
}

Reading readingFromJson(const QJsonValue& json) {
    Reading reading{.details = detailsFromJson(json["details"])};
    forEachList([&](const char* name, auto list, auto fromJson) {
        for (const QJsonValue item : json[name].toArray()) {
            (reading.*list).push_back(fromJson(item));
        }
    });
    return reading;
}

QJsonObject toJson(const Decision& decision) {
    return {{"id", decision.id},
            {"model_hash", decision.modelHash},
            {"first_frame", decision.frames.first},
            {"last_frame", decision.frames.last},
            {"class", decision.className},
            {"verdict", codeOf(decision.verdict)},
            {"finding", decision.findingId}};
}

Decision decisionFromJson(const QJsonValue& json) {
    return {.id = json["id"].toString(),
            .modelHash = json["model_hash"].toString(),
            .frames = framesFromJson(json),
            .className = json["class"].toString(),
            .verdict = json["verdict"] == codeOf(Verdict::Accepted) ? Verdict::Accepted : Verdict::Rejected,
            .findingId = json["finding"].toString()};
}

QJsonObject toJson(const StudyDetails& details) {
    const Patient& patient = details.patient;
    return {{"patient",
             QJsonObject{{"name", patient.name}, {"id", patient.id}, {"birth_date", dateToJson(patient.birthDate)}}},
            {"date", dateToJson(details.date)},
            {"accession", details.accession},
            {"device", details.device},
            {"capture_rate", toJson(details.clock.captureRate)},
            {"frames_per_picture_stated", toJson(details.clock.statedRepeats)},
            {"frames_per_picture_counted", toJson(details.clock.countedRepeats)},
            {"clock_readings", toJson(details.clock.readings)},
            {"indication", details.indication},
            {"conclusion", details.conclusion},
            {"high_risk", toJson(details.highRisk)}};
}

StudyDetails detailsFromJson(const QJsonValue& json) {
    const QJsonValue patient = json["patient"];
    return {.patient = {.name = patient["name"].toString(),
                        .id = patient["id"].toString(),
                        .birthDate = dateFromJson(patient["birth_date"])},
            .date = dateFromJson(json["date"]),
            .accession = json["accession"].toString(),
            .device = json["device"].toString(),
            .clock = {.captureRate = numberFromJson(json["capture_rate"]),
                      .statedRepeats = numberFromJson(json["frames_per_picture_stated"]),
                      .countedRepeats = numberFromJson(json["frames_per_picture_counted"]),
                      .readings = clockReadingsFromJson(json["clock_readings"].toArray())},
            .indication = json["indication"].toString(),
            .conclusion = json["conclusion"].toString(),

            .highRisk = flagFromJson(json["high_risk"])};
}

QJsonObject toJson(const Polyp& polyp) {
    QJsonObject json{{"id", polyp.id},
                     {"number", polyp.number},
                     {"created_at", polyp.createdAt.toUTC().toString(Qt::ISODateWithMs)},
                     {"call_frozen", polyp.callFrozen},
                     {"vote_was_visible", toJson(polyp.voteWasVisible)}};
    for (const PolypField field : polypFields) {
        json[columnOf(field)] = field == PolypField::Size ? toJson(polyp.sizeMm()) : statedToJson(polyp[field]);
    }
    return json;
}

Polyp polypFromJson(const QJsonValue& json) {
    Polyp polyp{.id = json["id"].toString(),
                .number = json["number"].toInt(),
                .createdAt = QDateTime::fromString(json["created_at"].toString(), Qt::ISODateWithMs),
                .callFrozen = json["call_frozen"].toBool(),
                .voteWasVisible = flagFromJson(json["vote_was_visible"])};
    std::ranges::transform(polypFields, polyp.values.begin(),
                           [&](PolypField field) { return json[columnOf(field)].toVariant().toString(); });
    return polyp;
}

QJsonObject toJson(const PolypImage& image) {
    return {{"id", image.id},
            {"still", image.still},
            {"polyp", statedToJson(image.polypId)},
            {"box", image.box ? boxToJson(*image.box) : QJsonValue()},
            {"mode", statedToJson(image.mode)},
            {"focus", statedToJson(image.focus)},
            {"left_out", image.leftOut}};
}

PolypImage imageFromJson(const QJsonValue& json) {
    return {.id = json["id"].toString(),
            .still = json["still"].toInteger(),
            .polypId = json["polyp"].toString(),
            .box = json["box"].isObject() ? std::optional(boxFromJson(json["box"])) : std::nullopt,
            .mode = json["mode"].toString(),
            .focus = json["focus"].toString(),
            .leftOut = json["left_out"].toBool()};
}

} // namespace enteron
