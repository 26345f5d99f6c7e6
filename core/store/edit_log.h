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

/// Applies and logs each change to a reading in one transaction. Undo appends the inverse, so the log is the whole
/// history, and what can be undone is derived from it, after a restart too.
class EditLog {
public:
    using Change = std::function<void(Reading&)>;

    explicit EditLog(Database& database) : m_database(database) {}

    ReadingState state(StudyId study);

    /// `change` is given the reading as it is in the library at that moment. One that changes nothing is not logged.
    /// A finding's key frame needs its picture to have been passed once.
    void edit(StudyId study, const Change& change, const std::optional<KeyImage>& keyImage = {});
    void undo(StudyId study);
    void redo(StudyId study);

private:
    struct Stacks {
        std::vector<qint64> undoable;
        std::vector<qint64> redoable;
    };

    Stacks stacksOf(StudyId study);
    ReadingParts loggedParts(qint64 edit, const QString& side);
    void apply(StudyId study, const QString& kind, const ReadingParts& before, const ReadingParts& after);

    Database& m_database;
};

/// The account under which edits are made.
QString currentReader();

} // namespace enteron
