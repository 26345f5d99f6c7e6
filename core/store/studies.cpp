#include "store/studies.h"

#include "study/error.h"

#include <QRandomGenerator>

namespace enteron {

StudyId Studies::add(const Recording& recording) {
    StudyId id = 0;
    m_database.write([&] {
        if (const auto known = withFingerprint(recording.fingerprint)) {
            id = *known;
            m_database.run("UPDATE recording SET path = ?, members = ? WHERE fingerprint = ?",
                           {recording.path, recording.members.join(u'\n'), recording.fingerprint});
            return;
        }
        id = insert(StudyKind::Capsule);
        m_database.run("INSERT INTO recording (study_id, path, fingerprint, synthetic, members) VALUES (?, ?, ?, ?, ?)",
                       {id, recording.path, recording.fingerprint, recording.synthetic, recording.members.join(u'\n')});
    });
    return id;
}

StudyId Studies::addColonoscopy() {
    return insert(StudyKind::Colonoscopy);
}

StudyId Studies::insert(StudyKind kind) {
    const qint64 patient = m_database.run("INSERT INTO patient DEFAULT VALUES");
    return m_database.run("INSERT INTO study (patient_id, kind, imported_at, archive_keys) VALUES (?, ?, ?, ?)",
                          {patient, static_cast<int>(kind), QDateTime::currentDateTimeUtc().toString(Qt::ISODate),
                           ArchiveKeys{dicomUid()}.toText()});
}

std::optional<StudyId> Studies::withFingerprint(const QString& fingerprint) {
    return optionalOf<StudyId>(m_database.value("SELECT study_id FROM recording WHERE fingerprint = ?", {fingerprint}));
}

Study Studies::get(StudyId id) {
    const std::vector<WorklistEntry> entries = select("WHERE study.id = ?", {id});
    if (entries.empty()) {
        throw Error(tr("The library has no study %1.").arg(id));
    }
    Study study = entries.front().study;
    study.recording.members = m_database.value("SELECT members FROM recording WHERE study_id = ?", {id})
                                  .toString()
                                  .split(u'\n', Qt::SkipEmptyParts);
    return study;
}

std::vector<WorklistEntry> Studies::worklist() {
    return select("ORDER BY study.id DESC", {});
}

std::vector<WorklistEntry> Studies::select(const QString& clause, const QVariantList& arguments) {
    std::vector<WorklistEntry> entries;
    const QString sql =
        "SELECT study.id, kind, path, fingerprint, synthetic, frame_count, integrity, imported_at, position,"
        " analysis_state, analysis_failure, (SELECT count(*) FROM signed_report WHERE signed_report.study_id = "
        "study.id),"
        " amended, name, hospital_id, birth_date, date, accession,"
        " (SELECT count(*) FROM finding WHERE finding.study_id = study.id)"
        " + (SELECT count(*) FROM polyp WHERE polyp.study_id = study.id),"
        " (SELECT count(DISTINCT still_id) FROM polyp_image WHERE polyp_image.study_id = study.id),"
        " EXISTS (SELECT 1 FROM coverage WHERE coverage.study_id = study.id)"
        " OR EXISTS (SELECT 1 FROM decision WHERE decision.study_id = study.id), opened_at"
        " FROM study LEFT JOIN recording ON recording.study_id = study.id"
        " JOIN patient ON patient.id = study.patient_id ";
    m_database.forEach(sql + clause, arguments, [&](const QSqlQuery& row) {
        // Braced initialisers are evaluated in order.
        auto next = [&row, column = 0]() mutable { return row.value(column++); };
        entries.push_back(
            {.study = {.id = next().toLongLong(),
                       .kind = static_cast<StudyKind>(next().toInt()),
                       .recording = {.path = next().toString(),
                                     .fingerprint = next().toString(),
                                     .synthetic = next().toBool(),
                                     .frameCount = optionalOf<int>(next()),
                                     .integrity = static_cast<Integrity>(next().toInt())},
                       .importedAt = next().toDateTime(),
                       .position = next().toInt(),
                       .analysis = static_cast<AnalysisState>(next().toInt()),
                       .analysisFailure = next().toString(),
                       .signedVersion = next().toInt(),
                       .amended = next().toBool()},
             .patient = {.name = next().toString(), .id = next().toString(), .birthDate = next().toDate()},
             .date = next().toDate(),
             .accession = next().toString(),
             .findingCount = next().toInt(),
             .stillCount = next().toInt(),
             .begun = next().toBool(),
             .openedAt = next().toDateTime()});
    });
    return entries;
}

void Studies::setAmended(StudyId id, bool amended) {
    m_database.run("UPDATE study SET amended = ? WHERE id = ?", {amended, id});
}

ArchiveKeys Studies::archiveKeys(StudyId id) {
    return ArchiveKeys::fromText(m_database.value("SELECT archive_keys FROM study WHERE id = ?", {id}).toString());
}

void Studies::setArchiveKeys(StudyId id, const ArchiveKeys& keys) {
    ArchiveKeys stored = keys;
    stored.studyUid = keys.studyUid.isEmpty() ? archiveKeys(id).studyUid : keys.studyUid;
    m_database.run("UPDATE study SET archive_keys = ? WHERE id = ?", {stored.toText(), id});
}

QString Studies::researchCode(StudyId id) {
    QString code;
    m_database.write([&] {
        const QString patientOfStudy = " WHERE id = (SELECT patient_id FROM study WHERE id = ?)";
        const auto codeOf = [&](StudyId study) {
            return m_database.value("SELECT research_code FROM patient" + patientOfStudy, {study}).toString();
        };
        const QString key = select("WHERE study.id = ?", {id}).at(0).patient.key();
        code = codeOf(id);
        // Also if this study has a code from before it was identified, so that one patient is one group.
        for (const WorklistEntry& other : select("WHERE research_code IS NOT NULL ORDER BY study.id DESC", {})) {
            code = !key.isEmpty() && other.patient.key() == key ? codeOf(other.study.id) : code;
        }
        code =
            code.isEmpty() ? u'p' + QString::number(QRandomGenerator::system()->generate64() | 1ULL << 63, 36) : code;
        m_database.run("UPDATE patient SET research_code = ?" + patientOfStudy, {code, id});
    });
    return code;
}

std::map<StudyId, QString> Studies::trainingSplits() {
    std::map<StudyId, QString> splits;
    m_database.forEach("SELECT id, training_split FROM study WHERE training_split IS NOT NULL", {},
                       [&](const QSqlQuery& row) { splits[row.value(0).toLongLong()] = row.value(1).toString(); });
    return splits;
}

void Studies::setTrainingSplit(StudyId id, const QString& split) {
    m_database.run("UPDATE study SET training_split = ? WHERE id = ?", {split, id});
}

void Studies::noteOpened(StudyId id) {
    m_database.run("UPDATE study SET opened_at = ? WHERE id = ?", {timeStamp(), id});
}

void Studies::setPosition(StudyId id, int frame) {
    m_database.run("UPDATE study SET position = ? WHERE id = ?", {frame, id});
}

void Studies::setExtent(StudyId id, int frameCount, Integrity integrity, std::optional<int> repeats) {
    m_database.run(
        "UPDATE recording SET frame_count = ?, integrity = max(integrity, ?), counted_repeats = ? WHERE study_id = ?",
        {frameCount, static_cast<int>(integrity), nullable(repeats), id});
}

void Studies::setAnalysisState(StudyId id, AnalysisState state, const QString& failure) {
    m_database.run("UPDATE study SET analysis_state = ?, analysis_failure = ? WHERE id = ?",
                   {static_cast<int>(state), failure, id});
}

} // namespace enteron
