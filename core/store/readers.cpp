#include "store/readers.h"

#include "store/edit_log.h"

#include <pwd.h>
#include <unistd.h>

namespace enteron {

QString accountName() {
    static const QString name = [] {
        const passwd* account = getpwuid(getuid());
        return account != nullptr ? QString::fromLocal8Bit(account->pw_name) : QString::number(getuid());
    }();
    return name;
}

std::vector<Reader> Readers::known() {
    std::vector<Reader> readers;
    m_database.forEach("SELECT name, blind FROM reader ORDER BY last_seen DESC", {}, [&](const QSqlQuery& row) {
        readers.push_back({row.value(0).toString(), row.value(1).toBool()});
    });
    return readers;
}

void Readers::begin(const Reader& reader) {
    m_database.write([&] {
        if (!reader.blind && m_database.value("SELECT blind FROM reader WHERE name = ?", {reader.name}).toBool()) {
            EditLog log(m_database, reader.name);
            const std::vector<StudyId> studies = log.studiesReadBlind();
            for (const StudyId study : studies) {
                log.note(study, EditLog::Event::LeftBlind);
            }
            if (studies.empty()) {
                log.note(std::nullopt, EditLog::Event::LeftBlind);
            }
        }
        m_database.run("INSERT OR REPLACE INTO reader VALUES (?, ?, ?)", {reader.name, timeStamp(), reader.blind});
    });
}

void Readers::addCoverage(StudyId study, const QString& reader, const FrameSet& frames) {
    m_database.write([&] {
        m_database.run("INSERT OR REPLACE INTO coverage SELECT id, ?, ? FROM study WHERE id = ?",
                       {reader, coverage(study)[reader].united(frames).toText(), study});
    });
}

Coverage Readers::coverage(StudyId study) {
    Coverage coverage;
    m_database.forEach("SELECT reader, frames FROM coverage WHERE study_id = ?", {study}, [&](const QSqlQuery& row) {
        coverage[row.value(0).toString()] = FrameSet::fromText(row.value(1).toString());
    });
    return coverage;
}

std::vector<StudyId> Readers::studiesReadByBoth(const QString& first, const QString& second) {
    std::vector<StudyId> studies;
    m_database.forEach(
        "SELECT study_id FROM (SELECT study_id, reader FROM coverage UNION SELECT study_id, reader FROM finding)"
        " WHERE reader IN (?, ?) GROUP BY study_id HAVING count(*) = 2",
        {first, second}, [&](const QSqlQuery& row) { studies.push_back(row.value(0).toLongLong()); });
    return studies;
}

} // namespace enteron
