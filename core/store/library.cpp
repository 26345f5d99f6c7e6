#include "store/library.h"

#include "study/error.h"
#include "study/file_writing.h"
#include "study/merging.h"

#include <QCryptographicHash>
#include <QStandardPaths>
#include <QStorageInfo>

namespace enteron {
namespace {

/// Larger ones would hold up the start, and are checked before each backup instead.
constexpr qint64 largestCheckedAtOpening = 64 << 20;
/// `enteron pacs get` leaves the import to another command.
constexpr int daysToImport = 7;

/// A folder that holds other things too keeps its permissions. What Enteron puts there has its own.
QString preparedFolder(const QString& folder) {
    const QDir absolute(QDir(folder).absolutePath());
    return !absolute.exists() || absolute.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)
               ? makePrivateFolder(absolute.path())
               : absolute.path();
}

} // namespace

bool isLocalFileSystem(const QByteArray& type) {
    return QByteArray("ext2 ext3 ext4 xfs btrfs zfs f2fs bcachefs tmpfs overlay ecryptfs vfat exfat ntfs3 fuseblk")
        .split(' ')
        .contains(type);
}

Library::Library(const QString& folder, const QString& migrations)
    : m_folder(preparedFolder(folder)), m_use(m_folder.path(), LibraryLock::Part::Use),
      m_database(m_folder.filePath(databaseName)) {
    // SQLite does not wait when two processes switch a new file to WAL at once.
    LibraryLock opening(m_folder.path(), LibraryLock::Part::Opening);
    opening.take();
    const bool isAlone = m_use.tryTake();
    m_use.share();
    requireDatabase();
    const bool isOnShare = !isLocalFileSystem(QStorageInfo(m_folder).fileSystemType());
    if (isOnShare && isAlone) {
        // Keeps a WAL's index out of shared memory, until the switch below.
        m_database.run("PRAGMA locking_mode = EXCLUSIVE");
    }
    m_database.run("PRAGMA temp_store = MEMORY");
    m_database.run("PRAGMA synchronous = EXTRA");
    m_database.run("PRAGMA secure_delete = ON");
    formatVersionOf(m_database, migrations);
    if (m_database.isSuspect() || (isAlone && QFileInfo(m_database.file()).size() <= largestCheckedAtOpening)) {
        m_database.requireSound();
    }
    migrate(m_database, migrations, [this] { backups().make(m_database, Backup::Occasion::BeforeUpgrade); });
    chooseJournal(isOnShare);
    m_database.run("PRAGMA foreign_keys = ON");
    if (isAlone) {
        removeLeftovers();
    }
}

void Library::requireDatabase() {
    QFile file(m_database.file());
    if (file.size() == 0 && !backups().list().empty()) {
        throw Error(
            tr("The library %1 is missing or empty. File → Backups restores an earlier state.").arg(file.fileName()));
    }
    std::ignore = file.open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
    keepPrivate(file.fileName()); // SQLite gives its side files the same permissions.
}

void Library::chooseJournal(bool isOnShare) {
    // WAL needs memory that all users share. The note keeps the share's own server from switching back.
    if (isOnShare && !setting("on_share").isValid()) {
        setSetting("on_share", true);
    }
    m_database.run(setting("on_share").isValid() ? "PRAGMA journal_mode = DELETE" : "PRAGMA journal_mode = WAL");
    m_database.run("PRAGMA locking_mode = NORMAL");
    setting("on_share"); // An exclusive lock lasts until the next read.
}

void Library::removeLeftovers() {
    for (const QFileInfo& scratch : QDir(m_folder.filePath("cache")).entryInfoList({"scratch-*"}, QDir::Dirs)) {
        QDir(scratch.filePath()).removeRecursively();
    }
    const QDir retrieved(m_folder.filePath("retrieved"));
    for (const QFileInfo& study : retrieved.entryInfoList({QString(16, u'?')}, QDir::Dirs)) {
        if (study.lastModified().daysTo(QDateTime::currentDateTime()) > daysToImport) {
            removeUnlessUsed(study.filePath());
        }
    }
}

void Library::removeUnlessUsed(const QString& retrieved) {
    // By its name alone, as the library may have been moved.
    const QString name = "/retrieved/" + QFileInfo(retrieved).fileName();
    if (!m_database.value("SELECT 1 FROM recording WHERE instr(path, ?)", {name}).isValid()) {
        QDir(retrieved).removeRecursively();
    }
}

QString Library::privateFolder(const QString& name) const {
    return makePrivateFolder(m_folder.filePath(name));
}

QString Library::retrievedFolder(const QString& studyUid) const {
    const QByteArray hash = QCryptographicHash::hash(studyUid.toUtf8(), QCryptographicHash::Sha256);
    return retrievedFolder() + u'/' + hash.toHex().left(16);
}

void Library::identify(StudyId study, const DicomIdentity& identity) {
    m_database.write([&] {
        studies().setArchiveKeys(study, identity.keys);
        EditLog(m_database, "DICOM").edit(study, [&](Reading& reading) { merge(reading, {identity.details}); });
    });
}

QTemporaryDir Library::scratchFolder() const {
    QTemporaryDir folder(privateFolder("cache") + "/scratch-XXXXXX");
    if (!folder.isValid()) {
        throw writeFailure(m_folder.path(), folder.errorString());
    }
    return folder;
}

void Library::deleteStudy(StudyId study) {
    const Recording recording = studies().get(study).recording;
    const QString retrieved = retrievedFolder(studies().archiveKeys(study).studyUid);
    const bool wasTrainedOn = studies().trainingSplits().contains(study);
    m_database.write([&] {
        const QVariant patient = m_database.value("SELECT patient_id FROM study WHERE id = ?", {study});
        m_database.run("DELETE FROM study WHERE id = ?", {study});
        m_database.run("DELETE FROM patient WHERE id = ?", {patient});
    });
    QFile::remove(indexFile(recording));
    for (const QString& member : recording.members.isEmpty() ? QStringList{"."} : recording.members) {
        if (const QString file = QDir::cleanPath(recording.path + u'/' + member); file.startsWith(retrieved + u'/')) {
            QFile::remove(file);
        }
    }
    removeUnlessUsed(retrieved);
    if (wasTrainedOn) {
        QDir(trainingFolder()).removeRecursively(); // Checkpoints have learnt from its pictures.
    }
    for (const QFileInfo& picture :
         QDir(trainingFolder() + "/pictures").entryInfoList({QString::number(study) + "-*"})) {
        QFile::remove(picture.filePath());
    }
    clearWriteLog();
}

void Library::clearWriteLog() {
    const QString patience = m_database.value("PRAGMA busy_timeout").toString();
    m_database.run("PRAGMA busy_timeout = 500");
    m_database.run("PRAGMA wal_checkpoint(TRUNCATE)");
    m_database.run("PRAGMA busy_timeout = " + patience);
}

QString Library::defaultFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/enteron";
}

Library Library::existing(const QString& folder) {
    if (!QDir(folder).exists(databaseName) && Backups(folder).list().empty()) {
        throw Error(tr("There is no library in %1.").arg(folder));
    }
    return Library(folder);
}

QVariant Library::setting(const QString& name) {
    return m_database.value("SELECT value FROM setting WHERE name = ?", {name});
}

void Library::setSetting(const QString& name, const QVariant& value) {
    m_database.run("INSERT OR REPLACE INTO setting VALUES (?, ?)", {name, value});
}

QString Library::indexFile(const Recording& recording) const {
    return privateFolder("cache") + u'/' + recording.fingerprint + ".index";
}

} // namespace enteron
