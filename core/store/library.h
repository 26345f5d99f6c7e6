#pragma once

#include "store/edit_log.h"
#include "store/runs.h"
#include "store/stills.h"
#include "store/studies.h"

#include <QDir>

namespace enteron {

/// A folder that holds library.sqlite and a cache. Each thread that needs the library opens its own.
class Library {
public:
    /// Creates the library, readable by its owner alone, if there is none.
    explicit Library(const QString& folder);

    static QString defaultFolder();
    static bool existsIn(const QString& folder);

    Studies studies() { return Studies(m_database); }
    Readings readings() { return Readings(m_database); }
    EditLog edits() { return EditLog(m_database); }
    Runs runs() { return Runs(m_database); }
    Stills stills() { return Stills(m_database); }
    Database& database() { return m_database; }

    QVariant setting(const QString& name);
    void setSetting(const QString& name, const QVariant& value);

    [[nodiscard]] QString indexFile(const Recording& recording) const;
    [[nodiscard]] QString lockFile(RunId run) const;
    [[nodiscard]] QString practiceFolder() const { return m_folder.filePath("practice"); }

private:
    QDir m_folder;
    Database m_database;
};

} // namespace enteron
