#pragma once

#include "analysis/analysis_job.h"
#include "analysis/recordings.h"
#include "exchange/findings_import.h"
#include "tests/support/clips.h"
#include "tests/support/fixtures.h"

#include <QDirIterator>

namespace enteron::test {

/// Adds the practice video, analysed and with so many findings, as study 1 of Zacharias Quimby.
inline void prepareLibrary(const QString& folder, int findings) {
    static const CapsuleModel model({});
    Library library(folder);
    const StudyId study = importRecordings(library, practiceVideo()).studies.front();
    analyseStudy(library, study, model, [](const AnalysisProgress&) {}, {});
    library.edits().edit(
        study, [](Reading& reading) { reading.details.patient = {"Quimby, Zacharias", "ZQ-4711", {1960, 2, 29}}; });
    QByteArray list = "first_frame,last_frame,label,note\n";
    for (int i = 0; i < findings; ++i) {
        list += QString("%1,%1,ulcer,Quimby's note\n").arg(5 * i + 1).toUtf8();
    }
    const QTemporaryDir scratch;
    if (findings > 0) {
        importFindings(library, study, writeBytes(scratch.filePath("findings.csv"), list));
    }
    library.setSetting("open_study", study);
}

/// Hidden ones too.
inline QStringList filesIn(const QString& folder) {
    QStringList files;
    for (QDirIterator entry(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); entry.hasNext();) {
        files << entry.next();
    }
    files.sort();
    return files;
}

inline QString integrityOf(const QString& folder) {
    Database database(folder + u'/' + Library::databaseName);
    return database.value("PRAGMA foreign_key_check").isValid() ? "a key is broken"
                                                                : database.value("PRAGMA integrity_check").toString();
}

} // namespace enteron::test
