#include "store/readings.h"

#include "store/polyp_records.h"
#include "study/error.h"

#include <QBuffer>

namespace enteron {
namespace {

FrameRange framesOf(const QSqlQuery& row) {
    return {row.value("first_frame").toInt(), row.value("last_frame").toInt()};
}

} // namespace

Reading Readings::load(StudyId study) {
    Reading reading;
    PolypRecords polyps(m_database);
    m_database.read([&] {
        reading = {loadDetails(study), loadFindings(study), loadDecisions(study), polyps.loadPolyps(study),
                   polyps.loadImages(study)};
    });
    return reading;
}

StudyDetails Readings::loadDetails(StudyId study) {
    StudyDetails details;
    m_database.forEach("SELECT * FROM study JOIN patient ON patient.id = patient_id WHERE study.id = ?", {study},
                       [&](const QSqlQuery& row) {
                           details = {.patient = {.name = row.value("name").toString(),
                                                  .id = row.value("hospital_id").toString(),
                                                  .birthDate = row.value("birth_date").toDate()},
                                      .date = row.value("date").toDate(),
                                      .device = row.value("device").toString(),
                                      .clock = {.captureRate = optionalOf<double>(row.value("capture_rate")),
                                                .framesPerPicture = row.value("frames_per_picture").toInt()},
                                      .indication = row.value("indication").toString(),
                                      .conclusion = row.value("conclusion").toString(),
                                      .readerName = row.value("reader_name").toString(),
                                      .highRisk = optionalOf<bool>(row.value("high_risk"))};
                       });
    return details;
}

std::vector<Finding> Readings::loadFindings(StudyId study) {
    QHash<QString, std::vector<Mark>> marks;
    m_database.forEach(
        "SELECT mark.* FROM mark JOIN finding ON finding.id = finding_id WHERE study_id = ? ORDER BY mark.id", {study},
        [&](const QSqlQuery& row) {
            marks[row.value("finding_id").toString()].push_back(
                {.frame = row.value("frame").toInt(), .box = rectOf(row)});
        });
    std::vector<Finding> findings;
    m_database.forEach("SELECT * FROM finding WHERE study_id = ? ORDER BY first_frame, last_frame, id", {study},
                       [&](const QSqlQuery& row) {
                           const bool drawn = row.value("origin") == codeOf(FindingOrigin::Drawn);
                           findings.push_back(
                               {.id = row.value("id").toString(),
                                .term = row.value("term").toString(),
                                .frames = framesOf(row),
                                .keyFrame = row.value("key_frame").toInt(),
                                .firstFileTime = optionalOf<double>(row.value("first_file_time")),
                                .lastFileTime = optionalOf<double>(row.value("last_file_time")),
                                .marks = marks.value(row.value("id").toString()),
                                .note = row.value("note").toString(),
                                .origin = drawn ? FindingOrigin::Drawn : FindingOrigin::AcceptedSuggestion,
                                .reader = row.value("reader").toString(),
                                .model = row.value("model").toString()});
                       });
    return findings;
}

std::vector<Decision> Readings::loadDecisions(StudyId study) {
    std::vector<Decision> decisions;
    m_database.forEach("SELECT * FROM decision WHERE study_id = ? ORDER BY first_frame, id", {study},
                       [&](const QSqlQuery& row) {
                           const bool accepted = row.value("verdict") == codeOf(Verdict::Accepted);
                           decisions.push_back({.id = row.value("id").toString(),
                                                .modelHash = row.value("model_hash").toString(),
                                                .frames = framesOf(row),
                                                .className = row.value("class").toString(),
                                                .verdict = accepted ? Verdict::Accepted : Verdict::Rejected,
                                                .findingId = row.value("finding_id").toString()});
                       });
    return decisions;
}

void Readings::replace(StudyId study, const ReadingParts& before, const ReadingParts& after) {
    const auto replaceRows = [&](const QString& table, auto ReadingParts::* items, auto&& writer) {
        for (const auto& item : before.*items) {
            m_database.run("DELETE FROM " + table + " WHERE id = ?", {item.id});
        }
        for (const auto& item : after.*items) {
            writer.store(study, item);
        }
    };
    replaceRows("finding", &ReadingParts::findings, *this);
    replaceRows("decision", &ReadingParts::decisions, *this);
    replaceRows("polyp", &ReadingParts::polyps, PolypRecords(m_database));
    replaceRows("polyp_image", &ReadingParts::images, PolypRecords(m_database));
    if (after.details) {
        store(study, *after.details);
    }
}

void Readings::store(StudyId study, const StudyDetails& details) {
    m_database.run("UPDATE patient SET name = ?, hospital_id = ?, birth_date = ?"
                   " WHERE id = (SELECT patient_id FROM study WHERE id = ?)",
                   {details.patient.name, details.patient.id, details.patient.birthDate, study});
    m_database.run("UPDATE study SET date = ?, device = ?, capture_rate = ?, frames_per_picture = ?, indication = ?,"
                   " conclusion = ?, reader_name = ?, high_risk = ? WHERE id = ?",
                   {details.date, details.device, nullable(details.clock.captureRate), details.clock.framesPerPicture,
                    details.indication, details.conclusion, details.readerName, nullable(details.highRisk), study});
}

void Readings::store(StudyId study, const Finding& finding) {
    m_database.run("INSERT INTO finding (id, study_id, term, first_frame, last_frame, key_frame, first_file_time,"
                   " last_file_time, note, origin, reader, model) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   {finding.id, study, finding.term, finding.frames.first, finding.frames.last, finding.keyFrame,
                    nullable(finding.firstFileTime), nullable(finding.lastFileTime), finding.note,
                    codeOf(finding.origin), finding.reader, finding.model});
    for (const Mark& mark : finding.marks) {
        m_database.run("INSERT INTO mark (finding_id, frame, x, y, width, height) VALUES (?, ?, ?, ?, ?, ?)",
                       {finding.id, mark.frame, mark.box.x(), mark.box.y(), mark.box.width(), mark.box.height()});
    }
}

void Readings::store(StudyId study, const Decision& decision) {
    m_database.run(
        "INSERT INTO decision (id, study_id, model_hash, first_frame, last_frame, class, verdict, finding_id)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        {decision.id, study, decision.modelHash, decision.frames.first, decision.frames.last, decision.className,
         codeOf(decision.verdict), decision.findingId});
}

void Readings::addKeyImage(StudyId study, int frame, const QImage& picture) {
    if (m_database.value("SELECT 1 FROM key_image WHERE study_id = ? AND frame = ?", {study, frame}).isValid()) {
        return;
    }
    constexpr int fastCompression = 80;
    QBuffer png;
    if (!picture.save(&png, "PNG", fastCompression)) {
        throw Error(tr("The picture of frame %1 cannot be stored.").arg(frame));
    }
    m_database.run("INSERT INTO key_image VALUES (?, ?, ?)", {study, frame, png.data()});
}

QImage Readings::keyImage(StudyId study, int frame) {
    const QVariant png = m_database.value("SELECT png FROM key_image WHERE study_id = ? AND frame = ?", {study, frame});
    const QImage picture = QImage::fromData(png.toByteArray(), "PNG");
    if (picture.isNull()) {
        throw Error(tr("The stored picture of frame %1 is damaged.").arg(frame));
    }
    return picture;
}

} // namespace enteron
