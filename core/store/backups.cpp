#include "store/backups.h"

#include "store/library.h"
#include "study/file_writing.h"
#include "study/interruption.h"

#include <QStorageInfo>
#include <QTimeZone>

#include <ranges>

namespace enteron {
namespace {

constexpr auto timeFormat = "yyyyMMdd-HHmmss.zzz";
const QStringList occasionCodes{"daily", "requested", "upgrade", "replaced"};

/// In two parts, as QDateTime takes milliseconds to read a time zone.
QDateTime timeIn(const QString& name) {
    const QString stamp = name.section(u'_', 0, 0);
    const QString format = timeFormat;
    const QTime time = QTime::fromString(stamp.section(u'-', 1), format.section(u'-', 1));
    const QDate date = QDate::fromString(stamp.section(u'-', 0, 0), format.section(u'-', 0, 0));
    return time.isValid() ? QDateTime(date, time, QTimeZone::UTC) : QDateTime();
}

/// So that an id which was given out after the backup does not come to mean another study.
void carryOverLastIds(const QString& from, const QString& to) {
    std::map<QString, qint64> lastIds;
    try {
        Database(from).forEach("SELECT name, seq FROM sqlite_sequence", {}, [&](const QSqlQuery& row) {
            lastIds[row.value(0).toString()] = row.value(1).toLongLong();
        });
    } catch (const Error&) {
        return; // Damage is why one restores.
    }
    Database restored(to);
    for (const auto& [table, id] : lastIds) {
        restored.run("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", {id, table});
    }
}

} // namespace

std::vector<Backup> Backups::list() const {
    std::vector<Backup> backups;
    const QDir folder(m_library.filePath("backups"));
    for (const QFileInfo& file : folder.entryInfoList({"*.sqlite"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QString name = file.completeBaseName();
        const QDateTime time = timeIn(name);
        if (const qsizetype occasion = occasionCodes.indexOf(name.section(u'_', 1)); time.isValid() && occasion >= 0) {
            backups.push_back({file.filePath(), time, static_cast<Backup::Occasion>(occasion), file.size()});
        }
    }
    return backups;
}

QString Backups::newFile(Backup::Occasion occasion) const {
    return QString("%1/%2_%3.sqlite")
        .arg(makePrivateFolder(m_library.filePath("backups")), QDateTime::currentDateTimeUtc().toString(timeFormat),
             occasionCodes.at(static_cast<int>(occasion)));
}

void Backups::make(Database& database, Backup::Occasion occasion) const {
    throwIfInterrupted();
    LibraryLock lock(m_library.path(), LibraryLock::Part::Backups);
    if (!lock.tryTake()) {
        throw Error(tr("Another Enteron is backing up this library."));
    }
    const QString file = newFile(occasion);
    for (const QFileInfo& unfinished : QFileInfo(file).dir().entryInfoList({"*.part*"})) {
        QFile::remove(unfinished.filePath());
    }
    // A backup must not fill the disk on which the edits are saved.
    if (QStorageInfo(QFileInfo(file).path()).bytesAvailable() < 2 * QFileInfo(database.file()).size()) {
        throw Error(tr("No backup was made, because the library's disk is nearly full."));
    }
    database.requireSound();
    database.copyTo(file);
    std::vector<Backup> older = list();
    std::erase_if(older, [&](const Backup& backup) { return backup.file == file; });
    std::ranges::for_each(older | std::views::drop(mostKept - 1), remove);
}

void Backups::makeIfDue(Database& database) const {
    // Less than a day, or a working day that starts earlier than the last would wait.
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const auto isRecent = [&](const Backup& backup) {
        return std::chrono::abs(now - backup.time) < std::chrono::hours(20);
    };
    if (std::ranges::none_of(list(), isRecent) && database.value("SELECT 1 FROM study").isValid()) {
        make(database, Backup::Occasion::Daily);
    }
}

std::vector<Backup> Backups::holding(StudyId study) const {
    std::vector<Backup> backups = list();
    std::erase_if(backups, [study](const Backup& backup) {
        try {
            return !Database(backup.file).value("SELECT 1 FROM study WHERE id = ?", {study}).isValid();
        } catch (const Error&) {
            return false;
        }
    });
    return backups;
}

void Backups::restore(const Backup& backup) const {
    LibraryLock opening(m_library.path(), LibraryLock::Part::Opening);
    opening.take();
    LibraryLock use(m_library.path(), LibraryLock::Part::Use);
    if (!use.tryTake()) {
        throw Error(tr("The library is open in another Enteron. Close that one first."));
    }
    const QString current = m_library.filePath(Library::databaseName);
    const QString restored = current + ".restored";
    {
        Database source(backup.file);
        if (formatVersionOf(source) == 0) {
            throw Error(tr("The backup %1 is empty.").arg(backup.file));
        }
        source.requireSound();
        source.copyTo(restored);
    }
    if (QFile::exists(current)) {
        // Byte for byte, as a damaged one may still hold work that can be salvaged.
        const QString aside = newFile(Backup::Occasion::BeforeRestore);
        for (const char* suffix : {"-wal", "-journal", ""}) {
            if (QFile file(current + suffix); file.exists() && !file.copy(aside + suffix)) {
                throw writeFailure(aside, file.errorString());
            }
        }
        carryOverLastIds(current, restored);
    }
    for (const char* suffix : {"-wal", "-shm", "-journal"}) {
        QFile::remove(current + suffix);
    }
    std::filesystem::rename(QFileInfo(restored).filesystemFilePath(), QFileInfo(current).filesystemFilePath());
    QDir(m_library.filePath("cache")).removeRecursively();
}

void Backups::remove(const Backup& backup) {
    if (QFile file(backup.file); !file.remove() && file.exists()) {
        throw Error(tr("%1 cannot be removed: %2.").arg(backup.file, file.errorString()));
    }
    for (const char* suffix : {"-wal", "-shm", "-journal", "-damaged"}) {
        QFile::remove(backup.file + suffix);
    }
}

} // namespace enteron
