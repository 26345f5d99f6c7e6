#pragma once

#include "store/library.h"

#include <QCborMap>

namespace enteron {

/// What a capsule study has besides its reading: key images, figures, coverage, runs with their maps, and signed
/// reports. They move between libraries as plain values, in which nothing is a path or SQL.
class StudyRecords {
    Q_DECLARE_TR_FUNCTIONS(StudyRecords)

public:
    StudyRecords(Library& library, StudyId study) : m_library(library), m_study(study) {}

    QCborMap read();
    /// Adds those that the study lacks. Throws if they are damaged, so call it within a transaction. Returns the number
    /// of signed reports that were new.
    int add(const QCborMap& records, int frameCount);

private:
    struct Table;

    QCborArray rowsOf(const Table& table, qint64 owner);
    void insert(const Table& table, qint64 owner, const QCborArray& rows);
    RunId addRun(const QCborMap& record, int frameCount);

    Library& m_library;
    StudyId m_study;
};

} // namespace enteron
