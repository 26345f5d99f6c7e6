#pragma once

#include "store/edit_log.h"
#include "store/maps.h"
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
public:
    /// Creates the library, readable by its owner alone, if there is none.
    explicit Library(const QString& folder);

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
    Database& database() { return m_database; }

    /// Under whose name edits are logged. Until it is set, that of the account.
    [[nodiscard]] const QString& reader() const { return m_reader; }
    void setReader(const QString& name) { m_reader = name; }

    /// Gives a new study the patient and examination that DICOM names. That is no reader's edit, and cannot be undone.
    void identify(StudyId study, const DicomIdentity& identity);
    /// For good, with its pictures and its part of the cache. The recording stays, unless it was retrieved into the
    /// library.
    void deleteStudy(StudyId study);

    QVariant setting(const QString& name);
    void setSetting(const QString& name, const QVariant& value);

    [[nodiscard]] QString indexFile(const Recording& recording) const;
    [[nodiscard]] QString lockFile(RunId run) const;
    [[nodiscard]] QString modelFolder() const { return m_folder.filePath("models"); }
    /// Pictures and checkpoints of fine-tuning.
    [[nodiscard]] QString trainingFolder() const { return m_folder.filePath("cache/training"); }
    [[nodiscard]] QString retrievedFolder() const { return m_folder.filePath("retrieved"); }
    /// Within the library, since what passes through it names patients.
    [[nodiscard]] QTemporaryDir scratchFolder() const;
    [[nodiscard]] QString practiceFolder() const { return m_folder.filePath("practice"); }

private:
    QDir m_folder;
    Database m_database;
    QString m_reader = accountName();
};

} // namespace enteron
