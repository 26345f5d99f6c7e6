#pragma once

#include "store/backups.h"
#include "store/edit_log.h"
#include "store/library_lock.h"
#include "store/maps.h"
#include "store/migrations.h"
#include "store/readers.h"
#include "store/runs.h"
#include "store/signed_reports.h"
#include "store/stills.h"
#include "store/studies.h"

#include <QDir>
#include <QTemporaryDir>

namespace enteron {

/// A folder that holds library.sqlite and a cache. Each thread that needs the library opens its own.
class Library {
    Q_DECLARE_TR_FUNCTIONS(Library)

public:
    static constexpr auto databaseName = "library.sqlite";

    /// Creates the library, readable by its owner alone, if there is none. Throws if it is damaged or cannot be
    /// written.
    explicit Library(const QString& folder, const QString& migrations = shippedMigrations);

    static QString defaultFolder();
    /// Throws if there is none.
    static Library existing(const QString& folder);

    Studies studies() { return Studies(m_database); }
    Readings readings() { return Readings(m_database); }
    EditLog edits() { return {m_database, m_reader}; }
    Readers readers() { return Readers(m_database); }
    SignedReports signedReports() { return SignedReports(m_database); }
    Maps maps() { return Maps(m_database); }
    Runs runs() { return Runs(m_database); }
    Stills stills() { return Stills(m_database); }
    [[nodiscard]] Backups backups() const { return Backups(folder()); }
    [[nodiscard]] QString folder() const { return m_folder.path(); }
    Database& database() { return m_database; }

    /// Under whose name edits are logged. Until it is set, that of the account.
    [[nodiscard]] const QString& reader() const { return m_reader; }
    void setReader(const QString& name) { m_reader = name; }

    /// Gives a new study the patient and examination that DICOM names. That is no reader's edit, and cannot be undone.
    void identify(StudyId study, const DicomIdentity& identity);
    /// For good, with its pictures and its part of the cache. The recording stays, unless it was retrieved into the
    /// library.
    void deleteStudy(StudyId study);
    /// Empties the log of earlier writes, which still holds what was deleted. It gives up if another connection reads
    /// on.
    void clearWriteLog();

    QVariant setting(const QString& name);
    void setSetting(const QString& name, const QVariant& value);

    [[nodiscard]] QString indexFile(const Recording& recording) const;
    [[nodiscard]] QString modelFolder() const { return privateFolder("models"); }
    /// Pictures and checkpoints of fine-tuning.
    [[nodiscard]] QString trainingFolder() const { return privateFolder("cache") + "/training"; }
    [[nodiscard]] QString retrievedFolder() const { return privateFolder("retrieved"); }
    /// In that, for what a PACS sends of one DICOM study.
    [[nodiscard]] QString retrievedFolder(const QString& studyUid) const;
    /// Within the library, since what passes through it names patients.
    [[nodiscard]] QTemporaryDir scratchFolder() const;
    [[nodiscard]] QString practiceFolder() const { return privateFolder("practice"); }

private:
    [[nodiscard]] QString privateFolder(const QString& name) const;
    void requireDatabase();
    void chooseJournal(bool isOnShare);
    /// What a killed program left, and what was retrieved and never became a recording.
    void removeLeftovers();
    void removeUnlessUsed(const QString& retrieved);

    QDir m_folder;
    LibraryLock m_use;
    Database m_database;
    QString m_reader = accountName();
};

/// By the name that the system gives its type.
bool isLocalFileSystem(const QByteArray& type);

} // namespace enteron
