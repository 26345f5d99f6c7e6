#pragma once

#include "store/database.h"
#include "study/study.h"

#include <QDir>

namespace enteron {

struct Backup {
    enum class Occasion : std::uint8_t { Daily, Requested, BeforeUpgrade, BeforeRestore };

    QString file;
    QDateTime time;
    Occasion occasion = Occasion::Daily;
    qint64 bytes = 0;
};

/// Copies of a library's database, in its folder `backups`. They can be listed and restored while it is damaged.
class Backups {
    Q_DECLARE_TR_FUNCTIONS(Backups)

public:
    /// Older ones are deleted.
    static constexpr int mostKept = 5;

    explicit Backups(const QString& libraryFolder) : m_library(libraryFolder) {}

    /// Newest first.
    [[nodiscard]] std::vector<Backup> list() const;
    /// Throws if the library is damaged, so that no good backup makes way for a bad one.
    void make(Database& database, Backup::Occasion occasion) const;
    /// Once a day, if the library has a study.
    void makeIfDue(Database& database) const;
    /// One that cannot be read may hold it too.
    [[nodiscard]] std::vector<Backup> holding(StudyId study) const;
    /// The library as it is now becomes a backup itself. Throws if it is open anywhere, or the backup is damaged.
    void restore(const Backup& backup) const;
    static void remove(const Backup& backup);

private:
    [[nodiscard]] QString newFile(Backup::Occasion occasion) const;

    QDir m_library;
};

} // namespace enteron
