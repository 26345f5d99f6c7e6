#pragma once

#include "store/database.h"
#include "study/study.h"

namespace enteron {

struct Signature {
    /// From 1.
    int version = 0;
    QString reader;
    QDateTime time;
};

/// The versions of a study's report that were signed. None is ever changed.
class SignedReports {
    Q_DECLARE_TR_FUNCTIONS(SignedReports)

public:
    explicit SignedReports(Database& database) : m_database(database) {}

    void add(StudyId study, const Signature& signature, const QString& content, const QByteArray& pdf);
    /// Oldest first.
    std::vector<Signature> signatures(StudyId study);
    /// These throw if there is no such version.
    QByteArray content(StudyId study, int version) { return column("content", study, version); }
    QByteArray pdf(StudyId study, int version) { return column("pdf", study, version); }

private:
    QByteArray column(const QString& name, StudyId study, int version);

    Database& m_database;
};

} // namespace enteron
