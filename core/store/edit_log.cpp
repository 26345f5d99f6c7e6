#include "store/edit_log.h"

#include "study/edit_summary.h"
#include "study/reading_json.h"

#include <QJsonDocument>

namespace enteron {
namespace {

const QStringList eventKinds{"signed", "read_blind", "left_blind"};

/// What `reading` has that `other` lacks or has otherwise.
ReadingParts differingParts(const Reading& reading, const Reading& other) {
    ReadingParts parts{.items = reading, .hasDetails = reading.details != other.details};
    if (!parts.hasDetails) {
        parts.items.details = {};
    }
    forEachList([&](const char* /*name*/, auto list, auto /*fromJson*/) {
        std::erase_if(parts.items.*list, [&](const auto& item) { return std::ranges::contains(other.*list, item); });
    });
    return parts;
}

QString textOf(const ReadingParts& parts) {
    QJsonObject json = toJson(parts.items);
    if (!parts.hasDetails) {
        json.remove("details");
    }
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

ReadingParts partsOf(const QVariant& text) {
    const QJsonObject json = QJsonDocument::fromJson(text.toByteArray()).object();
    return {readingFromJson(json), json.contains("details")};
}

bool showsInReport(ReadingParts parts) {
    parts.items.tags.clear();
    parts.items.clusterNotes.clear();
    return parts != ReadingParts();
}

void moveTop(std::vector<qint64>& from, std::vector<qint64>& to) {
    if (!from.empty()) {
        to.push_back(from.back());
        from.pop_back();
    }
}

} // namespace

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
        if (keyImage && std::ranges::contains(added.items.findings, keyImage->frame, &Finding::keyFrame)) {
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
    m_database.forEach("SELECT id, kind, reader FROM edit WHERE study_id = ? AND kind NOT LIKE '%blind' ORDER BY id",
                       {study}, [&](const QSqlQuery& row) {
                           const QString kind = row.value(1).toString();
                           if (kind == "signed" || row.value(2) != m_reader) {
                               stacks = {};
                           } else if (kind == "undo") {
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
    return partsOf(m_database.value("SELECT " + side + " FROM edit WHERE id = ?", {edit}));
}

void EditLog::apply(StudyId study, const QString& kind, const ReadingParts& before, const ReadingParts& after) {
    Readings(m_database).replace(study, before, after);
    append(study, kind, textOf(before), textOf(after));
    if (showsInReport(before) || showsInReport(after)) {
        m_database.run("UPDATE study SET amended = 1 WHERE id = ?", {study});
    }
}

void EditLog::append(std::optional<StudyId> study, const QString& kind, const QString& before, const QString& after) {
    m_database.run("INSERT INTO edit (study_id, kind, reader, time, before, after) VALUES (?, ?, ?, ?, ?, ?)",
                   {nullable(study), kind, m_reader, timeStamp(), before, after});
}

void EditLog::note(std::optional<StudyId> study, Event event) {
    append(study, eventKinds.at(static_cast<int>(event)), "{}", "{}");
}

std::vector<StudyId> EditLog::studiesReadBlind() {
    std::vector<StudyId> studies;
    m_database.forEach("SELECT study_id FROM edit WHERE reader = ? AND kind LIKE '%blind' GROUP BY study_id"
                       " HAVING max(id) = max(iif(kind = 'read_blind', id, 0))",
                       {m_reader}, [&](const QSqlQuery& row) { studies.push_back(row.value(0).toLongLong()); });
    return studies;
}

bool EditLog::hasDeleted(StudyId study, const QString& findingId) {
    return m_database
        .value("SELECT 1 FROM edit, json_each(before, '$.finding') WHERE study_id = ? AND kind = 'edit'"
               " AND value ->> 'id' = ? AND NOT EXISTS (SELECT 1 FROM finding WHERE finding.id = value ->> 'id')",
               {study, findingId})
        .isValid();
}

QString EditLog::lastEditor(StudyId study) {
    return m_database
        .value("SELECT reader FROM edit WHERE study_id = ? AND reader <> 'DICOM' ORDER BY id DESC", {study})
        .toString();
}

std::vector<LogEntry> EditLog::history(StudyId study) {
    const QHash<QString, QString> forms{{"edit", "%1"}, {"undo", tr("Undo. %1")}, {"redo", tr("Redo. %1")}};
    const QStringList events{tr("Signed the report"), tr("Began to read blind"), tr("Left blind mode")};
    std::vector<LogEntry> entries;
    m_database.forEach("SELECT * FROM edit WHERE study_id = ? ORDER BY id DESC", {study}, [&](const QSqlQuery& row) {
        const QString kind = row.value("kind").toString();
        entries.push_back({row.value("time").toDateTime(), row.value("reader").toString(),
                           forms.contains(kind) ? forms[kind].arg(summariseEdit(partsOf(row.value("before")).items,
                                                                                partsOf(row.value("after")).items))
                                                : events.value(eventKinds.indexOf(kind))});
    });
    return entries;
}

} // namespace enteron
