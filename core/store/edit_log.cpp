#include "store/edit_log.h"

#include "study/reading_json.h"

#include <QJsonDocument>

#include <pwd.h>
#include <unistd.h>

namespace enteron {
namespace {

template <typename Item>
std::vector<Item> without(std::vector<Item> items, const std::vector<Item>& others) {
    std::erase_if(items, [&](const Item& item) { return std::ranges::find(others, item) != others.end(); });
    return items;
}

/// What `reading` has that `other` lacks or has otherwise.
ReadingParts differingParts(const Reading& reading, const Reading& other) {
    return {.details = reading.details == other.details ? std::nullopt : std::optional(reading.details),
            .findings = without(reading.findings, other.findings),
            .decisions = without(reading.decisions, other.decisions),
            .polyps = without(reading.polyps, other.polyps),
            .images = without(reading.images, other.images)};
}

QString textOf(const ReadingParts& parts) {
    const QJsonObject json{{"details", parts.details ? toJson(*parts.details) : QJsonValue()},
                           {"findings", toJson(parts.findings)},
                           {"decisions", toJson(parts.decisions)},
                           {"polyps", toJson(parts.polyps)},
                           {"images", toJson(parts.images)}};
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

void moveTop(std::vector<qint64>& from, std::vector<qint64>& to) {
    if (!from.empty()) {
        to.push_back(from.back());
        from.pop_back();
    }
}

} // namespace

QString currentReader() {
    static const QString name = [] {
        const passwd* account = getpwuid(getuid());
        return account != nullptr ? QString::fromLocal8Bit(account->pw_name) : QString::number(getuid());
    }();
    return name;
}

ReadingState EditLog::state(StudyId study) {
    ReadingState state;
    m_database.read([&] {
        const Stacks stacks = stacksOf(study);
        state = {Readings(m_database).load(study), !stacks.undoable.empty(), !stacks.redoable.empty()};
    });
    return state;
}

void EditLog::edit(StudyId study, const Change& change, const std::optional<KeyImage>& keyImage) {
    m_database.write([&] {
        Readings readings(m_database);
        const Reading before = readings.load(study);
        Reading after = before;
        change(after);
        const ReadingParts removed = differingParts(before, after);
        const ReadingParts added = differingParts(after, before);
        if (removed == added) {
            return;
        }
        if (keyImage && std::ranges::count(added.findings, keyImage->frame, &Finding::keyFrame) > 0) {
            readings.addKeyImage(study, keyImage->frame, keyImage->picture);
        }
        apply(study, "edit", removed, added);
    });
}

void EditLog::undo(StudyId study) {
    m_database.write([&] {
        if (const std::vector<qint64> edits = stacksOf(study).undoable; !edits.empty()) {
            apply(study, "undo", loggedParts(edits.back(), "after"), loggedParts(edits.back(), "before"));
        }
    });
}

void EditLog::redo(StudyId study) {
    m_database.write([&] {
        if (const std::vector<qint64> edits = stacksOf(study).redoable; !edits.empty()) {
            apply(study, "redo", loggedParts(edits.back(), "before"), loggedParts(edits.back(), "after"));
        }
    });
}

EditLog::Stacks EditLog::stacksOf(StudyId study) {
    Stacks stacks;
    m_database.forEach("SELECT id, kind FROM edit WHERE study_id = ? ORDER BY id", {study}, [&](const QSqlQuery& row) {
        const QString kind = row.value(1).toString();
        if (kind == "undo") {
            moveTop(stacks.undoable, stacks.redoable);
        } else if (kind == "redo") {
            moveTop(stacks.redoable, stacks.undoable);
        } else {
            stacks.undoable.push_back(row.value(0).toLongLong());
            stacks.redoable.clear();
        }
    });
    return stacks;
}

ReadingParts EditLog::loggedParts(qint64 edit, const QString& side) {
    const QJsonDocument json =
        QJsonDocument::fromJson(m_database.value("SELECT " + side + " FROM edit WHERE id = ?", {edit}).toByteArray());
    const auto items = [&json](const char* name, auto fromJson) {
        std::vector<decltype(fromJson({}))> parsed;
        for (const QJsonValue item : json[name].toArray()) {
            parsed.push_back(fromJson(item));
        }
        return parsed;
    };
    return {.details = json["details"].isObject() ? std::optional(detailsFromJson(json["details"])) : std::nullopt,
            .findings = items("findings", findingFromJson),
            .decisions = items("decisions", decisionFromJson),
            .polyps = items("polyps", polypFromJson),
            .images = items("images", imageFromJson)};
}

void EditLog::apply(StudyId study, const QString& kind, const ReadingParts& before, const ReadingParts& after) {
    Readings(m_database).replace(study, before, after);
    m_database.run("INSERT INTO edit (study_id, kind, reader, time, before, after) VALUES (?, ?, ?, ?, ?, ?)",
                   {study, kind, currentReader(), QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs),
                    textOf(before), textOf(after)});
}

} // namespace enteron
