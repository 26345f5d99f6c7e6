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
    json["shape"] = "box";
    json["frame"] = mark.frame;
    return json;
}

QJsonObject toJson(const Finding& finding) {
    return {{"id", finding.id},
            {"label", finding.term},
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

Finding findingFromJson(const QJsonValue& json) {
    Finding finding{.id = json["id"].toString(),
                    .term = json["label"].toString(),
                    .frames = framesFromJson(json),
                    .keyFrame = json["key_frame"].toInt(),
                    .firstFileTime = numberFromJson(json["first_file_time_s"]),
                    .lastFileTime = numberFromJson(json["last_file_time_s"]),
                    .note = json["note"].toString(),
                    .origin = json["origin"] == codeOf(FindingOrigin::Drawn) ? FindingOrigin::Drawn
                                                                             : FindingOrigin::AcceptedSuggestion,
                    .reader = json["reader"].toString(),
                    .model = json["model"].toString()};
    for (const QJsonValue mark : json["marks"].toArray()) {
        finding.marks.push_back({.frame = mark["frame"].toInt(), .box = boxFromJson(mark)});
    }
    return finding;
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
            {"device", details.device},
            {"capture_rate", toJson(details.clock.captureRate)},
            {"frames_per_picture", details.clock.framesPerPicture},
            {"indication", details.indication},
            {"conclusion", details.conclusion},
            {"reader", details.readerName},
            {"high_risk", toJson(details.highRisk)}};
}

StudyDetails detailsFromJson(const QJsonValue& json) {
    const QJsonValue patient = json["patient"];
    return {.patient = {.name = patient["name"].toString(),
                        .id = patient["id"].toString(),
                        .birthDate = dateFromJson(patient["birth_date"])},
            .date = dateFromJson(json["date"]),
            .device = json["device"].toString(),
            .clock = {.captureRate = numberFromJson(json["capture_rate"]),
                      .framesPerPicture = std::max(1, json["frames_per_picture"].toInt())},
            .indication = json["indication"].toString(),
            .conclusion = json["conclusion"].toString(),
            .readerName = json["reader"].toString(),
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
