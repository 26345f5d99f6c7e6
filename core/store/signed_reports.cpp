#include "store/signed_reports.h"

#include "store/edit_log.h"
#include "study/error.h"

namespace enteron {

void SignedReports::add(StudyId study, const Signature& signature, const QString& content, const QByteArray& pdf) {
    m_database.write([&] {
        m_database.run("INSERT INTO signed_report VALUES (?, ?, ?, ?, ?, ?)",
                       {study, signature.version, signature.reader,
                        signature.time.toOffsetFromUtc(signature.time.offsetFromUtc()).toString(Qt::ISODate), content,
                        pdf});
        m_database.run("UPDATE study SET amended = 0 WHERE id = ?", {study});
        EditLog(m_database, signature.reader).note(study, EditLog::Event::Signed);
    });
}

std::vector<Signature> SignedReports::signatures(StudyId study) {
    std::vector<Signature> signatures;
    m_database.forEach("SELECT version, reader, time FROM signed_report WHERE study_id = ? ORDER BY version", {study},
                       [&](const QSqlQuery& row) {
                           signatures.push_back(
                               {row.value(0).toInt(), row.value(1).toString(), row.value(2).toDateTime()});
                       });
    return signatures;
}

QByteArray SignedReports::column(const QString& name, StudyId study, int version) {
    const QVariant value =
        m_database.value("SELECT " + name + " FROM signed_report WHERE study_id = ? AND version = ?", {study, version});
    if (!value.isValid()) {
        throw Error(tr("Study %1 has no signed version %2.").arg(study).arg(version));
    }
    return value.toByteArray();
}

} // namespace enteron
