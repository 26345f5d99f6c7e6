#pragma once

#include "store/readings.h"

namespace enteron {

struct ReadingState {
    Reading reading;
    bool canUndo = false;
    bool canRedo = false;
};

struct KeyImage {
    int frame = 0;
    QImage picture;
};

struct LogEntry {
    QDateTime time;
    QString reader;
    QString text;
};

/// Applies and logs each change to a reading in one transaction. Undo appends the inverse, so the log is the whole
/// history, and what can be undone is derived from it, after a restart too. Undo stops at a signature, and at
/// another reader's edit.
class EditLog {
    Q_DECLARE_TR_FUNCTIONS(EditLog)
public:
    using Change = std::function<void(Reading&)>;

    enum class Event : std::uint8_t { Signed, ReadBlind, LeftBlind };

    EditLog(Database& database, QString reader) : m_database(database), m_reader(std::move(reader)) {}

    ReadingState state(StudyId study);

    /// `change` is given the reading as it is in the library at that moment. One that changes nothing is not logged.
    /// A finding's key frame needs its picture to have been passed once.
    void edit(StudyId study, const Change& change, const std::optional<KeyImage>& keyImage = {});
    void undo(StudyId study);
    void redo(StudyId study);

    void note(std::optional<StudyId> study, Event event);
    /// Those that this reader has opened blind since last leaving blind mode.
    std::vector<StudyId> studiesReadBlind();
    /// Whether an edit here has removed that finding, and it is still gone.
    bool hasDeleted(StudyId study, const QString& findingId);
    /// Who made the last edit; empty if there is none.
    QString lastEditor(StudyId study);
    /// Newest first.
    std::vector<LogEntry> history(StudyId study);

private:
    struct Stacks {
        std::vector<qint64> undoable;
        std::vector<qint64> redoable;
    };

    Stacks stacksOf(StudyId study);
    ReadingParts loggedParts(qint64 edit, const QString& side);
    void apply(StudyId study, const QString& kind, const ReadingParts& before, const ReadingParts& after);
    void append(std::optional<StudyId> study, const QString& kind, const QString& before, const QString& after);

    Database& m_database;
    QString m_reader;
};

} // namespace enteron
