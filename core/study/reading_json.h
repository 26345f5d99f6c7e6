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

} // namespace enteron
