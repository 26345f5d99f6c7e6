#pragma once

#include "store/database.h"
#include "study/frame_set.h"
#include "study/study.h"

#include <map>

namespace enteron {

struct Reader {
    QString name;
    bool blind = false;

    bool operator==(const Reader&) const = default;
};

/// The frames that each reader, by name, has had on screen within the advised speed.
using Coverage = std::map<QString, FrameSet>;

/// Who reads in this library, and how much they have read.
class Readers {
public:
    explicit Readers(Database& database) : m_database(database) {}

    /// The latest first.
    std::vector<Reader> known();
    /// Leaving blind mode is logged, in every study that was read in it.
    void begin(const Reader& reader);

    void addCoverage(StudyId study, const QString& reader, const FrameSet& frames);
    Coverage coverage(StudyId study);
    /// Those in which both have read or found something.
    std::vector<StudyId> studiesReadByBoth(const QString& first, const QString& second);

private:
    Database& m_database;
};

/// The name under which edits are logged until a reader gives theirs.
QString accountName();

} // namespace enteron
