#include "store/library.h"

#include "store/migrations.h"
#include "study/error.h"
#include "study/file_writing.h"
#include "study/merging.h"

#include <QLockFile>
#include <QStandardPaths>

namespace enteron {
namespace {

constexpr auto databaseName = "library.sqlite";
constexpr auto ownerOnly = QFile::ReadOwner | QFile::WriteOwner;

} // namespace

Library::Library(const QString& folder)
    : m_folder(QDir(folder).absolutePath()), m_database(m_folder.filePath(databaseName)) {
    if (!m_folder.exists()) {
        makeFolder(m_folder.path());
        QFile::setPermissions(m_folder.path(), ownerOnly | QFile::ExeOwner);
    }
    // SQLite does not wait when two processes switch a new file to WAL at once.
    QLockFile opening(m_folder.filePath("opening.lock"));
    opening.lock();
    if (QFile file(m_database.file()); file.open(QIODevice::NewOnly, ownerOnly)) {
        file.close(); // SQLite gives its side files the same permissions.
    }
    migrate(m_database);
    m_database.run("PRAGMA journal_mode = WAL");
    m_database.run("PRAGMA synchronous = FULL");
    m_database.run("PRAGMA foreign_keys = ON");
    m_database.run("PRAGMA secure_delete = ON");
}

void Library::identify(StudyId study, const DicomIdentity& identity) {
    m_database.write([&] {
        studies().setArchiveKeys(study, identity.keys);
        EditLog(m_database, "DICOM").edit(study, [&](Reading& reading) { merge(reading, {identity.details}); });
    });
}

QTemporaryDir Library::scratchFolder() const {
    makeFolder(m_folder.filePath("cache"));
    QTemporaryDir folder(m_folder.filePath("cache/scratch-XXXXXX"));
    if (!folder.isValid()) {
        throw Error(QCoreApplication::translate("Library", "The library %1 cannot be used: %2.")
                        .arg(m_folder.path(), folder.errorString()));
    }
    return folder;
}

void Library::deleteStudy(StudyId study) {
    const Recording recording = studies().get(study).recording;
    m_database.write([&] {
        const QVariant patient = m_database.value("SELECT patient_id FROM study WHERE id = ?", {study});
        m_database.run("DELETE FROM study WHERE id = ?", {study});
        m_database.run("DELETE FROM patient WHERE id = ?", {patient});
    });
    QFile::remove(indexFile(recording));
    for (const QString& member : recording.members.isEmpty() ? QStringList{"."} : recording.members) {
        if (const QString file = QDir::cleanPath(recording.path + u'/' + member);
            file.startsWith(retrievedFolder() + u'/')) {
            QFile::remove(file);
        }
    }
    for (const QFileInfo& picture :
         QDir(trainingFolder() + "/pictures").entryInfoList({QString::number(study) + "-*"})) {
        QFile::remove(picture.filePath());
    }
    // The log of earlier writes still holds what was deleted.
    m_database.run("PRAGMA wal_checkpoint(TRUNCATE)");
}

QString Library::defaultFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/enteron";
}

Library Library::existing(const QString& folder) {
    if (!QDir(folder).exists(databaseName)) {
        throw Error(QCoreApplication::translate("Library", "There is no library in %1.").arg(folder));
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
    return m_folder.filePath("cache/" + recording.fingerprint + ".index");
}

QString Library::lockFile(RunId run) const {
    return m_folder.filePath(QString("run-%1.lock").arg(run));
}

} // namespace enteron
