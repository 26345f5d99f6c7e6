#include "store/readings.h"

#include "store/polyp_records.h"
#include "study/error.h"
#include "study/reading_json.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QSqlRecord>

namespace enteron {
namespace {

FrameRange framesOf(const QSqlQuery& row) {
    return {row.value("first_frame").toInt(), row.value("last_frame").toInt()};
}

QByteArray pngOf(const QImage& picture) {
    constexpr int fastCompression = 80;
    QBuffer png;
    if (!picture.save(&png, "PNG", fastCompression)) {
        throw Error(Readings::tr("The picture cannot be stored."));
    }
    return png.data();
}

} // namespace

Reading Readings::load(StudyId study) {
    Reading reading;
    PolypRecords polyps(m_database);
    m_database.read([&] {
        reading.details = loadDetails(study);
        forEachList([&]<typename Item>(const char* table, std::vector<Item> Reading::* list, auto fromJson) {
            if constexpr (std::is_same_v<Item, Finding>) {
                reading.*list = loadFindings(study);
            } else if constexpr (std::is_same_v<Item, Polyp>) {
                reading.*list = polyps.loadPolyps(study);
            } else if constexpr (std::is_same_v<Item, PolypImage>) {
                reading.*list = polyps.loadImages(study);
            } else {
                std::ranges::transform(loadRows(table, study), std::back_inserter(reading.*list), fromJson);
            }
        });
    });
    std::ranges::sort(reading.landmarks, {}, &Landmark::kind);
    return reading;
}

std::vector<QJsonObject> Readings::loadRows(const QString& table, StudyId study) {
    std::vector<QJsonObject> rows;
    m_database.forEach("SELECT * FROM " + table + " WHERE study_id = ? ORDER BY id", {study},
                       [&](const QSqlQuery& row) {
                           const QSqlRecord record = row.record();
                           rows.emplace_back();
                           for (int column = 0; column < record.count(); ++column) {
                               rows.back()[record.fieldName(column)] = QJsonValue::fromVariant(row.value(column));
                           }
                       });
    return rows;
}

void Readings::storeRow(const QString& table, StudyId study, const QJsonObject& row) {
    m_database.run(QString("INSERT INTO %1 (study_id, %2) VALUES (?%3)")
                       .arg(table, row.keys().join(", "), QString(", ?").repeated(row.size())),
                   QVariantList{study} + row.toVariantMap().values());
}

StudyDetails Readings::loadDetails(StudyId study) {
    StudyDetails details;
    m_database.forEach(
        "SELECT * FROM study JOIN patient ON patient.id = patient_id LEFT JOIN recording ON study_id = study.id"
        " WHERE study.id = ?",
        {study}, [&](const QSqlQuery& row) {
            const QJsonArray readings = QJsonDocument::fromJson(row.value("clock_readings").toByteArray()).array();
            details = {.patient = {.name = row.value("name").toString(),
                                   .id = row.value("hospital_id").toString(),
                                   .birthDate = row.value("birth_date").toDate()},
                       .date = row.value("date").toDate(),
                       .accession = row.value("accession").toString(),
                       .device = row.value("device").toString(),
                       .clock = {.captureRate = optionalOf<double>(row.value("capture_rate")),
                                 .statedRepeats = optionalOf<int>(row.value("frames_per_picture")),
                                 .countedRepeats = optionalOf<int>(row.value("counted_repeats")),
                                 .readings = clockReadingsFromJson(readings)},
                       .indication = row.value("indication").toString(),
                       .conclusion = row.value("conclusion").toString(),
                       .highRisk = optionalOf<bool>(row.value("high_risk"))};
        });
    return details;
}

std::vector<Finding> Readings::loadFindings(StudyId study) {
    QHash<QString, std::vector<Mark>> marks;
    m_database.forEach(
        "SELECT mark.* FROM mark JOIN finding ON finding.id = finding_id WHERE study_id = ? ORDER BY mark.id", {study},
        [&](const QSqlQuery& row) {
            marks[row.value("finding_id").toString()].push_back({.frame = row.value("frame").toInt(),
                                                                 .box = rectOf(row),
                                                                 .shape = shapeOf(row.value("shape").toString())});
        });
    std::vector<Finding> findings;
    m_database.forEach("SELECT * FROM finding WHERE study_id = ? ORDER BY first_frame, last_frame, id", {study},
                       [&](const QSqlQuery& row) {
                           findings.push_back({.id = row.value("id").toString(),
                                               .term = row.value("term").toString(),
                                               .grade = row.value("grade").toString(),
                                               .frames = framesOf(row),
                                               .keyFrame = row.value("key_frame").toInt(),
                                               .firstFileTime = optionalOf<double>(row.value("first_file_time")),
                                               .lastFileTime = optionalOf<double>(row.value("last_file_time")),
                                               .marks = marks.value(row.value("id").toString()),
                                               .note = row.value("note").toString(),
                                               .origin = originOf(row.value("origin").toString()),
                                               .reader = row.value("reader").toString(),
                                               .model = row.value("model").toString()});
                       });
    return findings;
}

void Readings::replace(StudyId study, const ReadingParts& before, const ReadingParts& after) {
    forEachList([&]<typename Item>(const QString& table, std::vector<Item> Reading::* list, auto /*fromJson*/) {
        for (const Item& item : before.items.*list) {
            m_database.run("DELETE FROM " + table + " WHERE study_id = ? AND id = ?",
                           {study, toJson(item)["id"].toString()});
        }
        for (const Item& item : after.items.*list) {
            if constexpr (std::is_same_v<Item, Finding>) {
                store(study, item);
            } else if constexpr (std::is_same_v<Item, Polyp> || std::is_same_v<Item, PolypImage>) {
                PolypRecords(m_database).store(study, item);
            } else {
                storeRow(table, study, toJson(item));
            }
        }
    });
    if (after.hasDetails) {
        store(study, after.items.details);
    }
}

void Readings::store(StudyId study, const StudyDetails& details) {
    m_database.run("UPDATE patient SET name = ?, hospital_id = ?, birth_date = ?"
                   " WHERE id = (SELECT patient_id FROM study WHERE id = ?)",
                   {details.patient.name, details.patient.id, details.patient.birthDate, study});
    const CapsuleClock& clock = details.clock;
    m_database.run("UPDATE study SET date = ?, accession = ?, device = ?, capture_rate = ?, frames_per_picture = ?, "
                   "clock_readings = ?,"
                   " indication = ?, conclusion = ?, high_risk = ? WHERE id = ?",
                   {details.date, details.accession, details.device, nullable(clock.captureRate),
                    nullable(clock.statedRepeats),
                    QString::fromUtf8(QJsonDocument(toJson(clock.readings)).toJson(QJsonDocument::Compact)),
                    details.indication, details.conclusion, nullable(details.highRisk), study});
}

void Readings::store(StudyId study, const Finding& finding) {
    m_database.run(
        "INSERT INTO finding (id, study_id, term, grade, first_frame, last_frame, key_frame, first_file_time,"
        " last_file_time, note, origin, reader, model) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {finding.id, study, finding.term, finding.grade, finding.frames.first, finding.frames.last, finding.keyFrame,
         nullable(finding.firstFileTime), nullable(finding.lastFileTime), finding.note, codeOf(finding.origin),
         finding.reader, finding.model});
    for (const Mark& mark : finding.marks) {
        m_database.run("INSERT INTO mark (finding_id, frame, shape, x, y, width, height) VALUES (?, ?, ?, ?, ?, ?, ?)",
                       {finding.id, mark.frame, codeOf(mark.shape), mark.box.x(), mark.box.y(), mark.box.width(),
                        mark.box.height()});
    }
}

void Readings::addKeyImage(StudyId study, int frame, const QImage& picture) {
    if (!m_database.value("SELECT 1 FROM key_image WHERE study_id = ? AND frame = ?", {study, frame}).isValid()) {
        m_database.run("INSERT INTO key_image VALUES (?, ?, ?) ON CONFLICT DO NOTHING", {study, frame, pngOf(picture)});
    }
}

QString Readings::addFigure(StudyId study, const QImage& picture) {
    const QString id = newId();
    m_database.run("INSERT INTO figure VALUES (?, ?, ?)", {study, id, pngOf(picture)});
    return id;
}

QImage Readings::figure(StudyId study, const QString& id) {
    return QImage::fromData(
        m_database.value("SELECT png FROM figure WHERE study_id = ? AND id = ?", {study, id}).toByteArray());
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
