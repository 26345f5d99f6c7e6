#pragma once

#include "study/reading.h"

#include <QJsonArray>
#include <QJsonObject>

namespace enteron {

// The one JSON form of a reading's parts, for the edit log and the JSON export alike. What is unknown is null.

QJsonObject toJson(const Mark& mark);
QJsonObject toJson(const Finding& finding);
QJsonObject toJson(const Decision& decision);
QJsonObject toJson(const StudyDetails& details);
QJsonObject toJson(const Polyp& polyp);
QJsonObject toJson(const PolypImage& image);
QJsonObject toJson(const Landmark& landmark);
QJsonObject toJson(const Answer& answer);
QJsonObject toJson(const Settlement& settlement);
QJsonObject toJson(const Tag& tag);
QJsonObject toJson(const ClusterNote& note);
QJsonObject toJson(const Reading& reading);
/// Clock readings.
QJsonArray toJson(const std::map<int, double>& readings);

template <typename Value>
QJsonValue toJson(std::optional<Value> value) {
    return value ? QJsonValue(*value) : QJsonValue();
}

template <typename Item>
QJsonArray toJson(const std::vector<Item>& items) {
    QJsonArray array;
    for (const Item& item : items) {
        array.append(toJson(item));
    }
    return array;
}

Finding findingFromJson(const QJsonValue& json);
Decision decisionFromJson(const QJsonValue& json);
Polyp polypFromJson(const QJsonValue& json);
PolypImage imageFromJson(const QJsonValue& json);
StudyDetails detailsFromJson(const QJsonValue& json);
Landmark landmarkFromJson(const QJsonValue& json);
Answer answerFromJson(const QJsonValue& json);
Settlement settlementFromJson(const QJsonValue& json);
Tag tagFromJson(const QJsonValue& json);
ClusterNote clusterNoteFromJson(const QJsonValue& json);
Reading readingFromJson(const QJsonValue& json);
std::map<int, double> clockReadingsFromJson(const QJsonArray& json);
std::vector<Mark> marksFromJson(const QJsonArray& json);

/// Calls `visit(name, member, fromJson)` for each list in a reading. The name is also that of its table.
template <typename Visit>
void forEachList(Visit visit) {
    visit("finding", &Reading::findings, findingFromJson);
    visit("decision", &Reading::decisions, decisionFromJson);
    visit("polyp", &Reading::polyps, polypFromJson);
    visit("polyp_image", &Reading::images, imageFromJson);
    visit("landmark", &Reading::landmarks, landmarkFromJson);
    visit("answer", &Reading::answers, answerFromJson);
    visit("settlement", &Reading::settlements, settlementFromJson);
    visit("tag", &Reading::tags, tagFromJson);
    visit("cluster_note", &Reading::clusterNotes, clusterNoteFromJson);
}

} // namespace enteron
