#include "store/stills.h"

#include "store/readings.h"

#include <QBuffer>
#include <QFloat16>

namespace enteron {
namespace {

/// Little-endian half precision.
QByteArray blobOf(const std::vector<float>& values) {
    QByteArray blob("");
    for (const float value : values) {
        const qfloat16 half(value);
        blob.append(reinterpret_cast<const char*>(&half), sizeof half);
    }
    return blob;
}

std::vector<float> valuesOf(const QByteArray& blob) {
    std::vector<float> values(blob.size() / sizeof(qfloat16));
    qFloatFromFloat16(values.data(), reinterpret_cast<const qfloat16*>(blob.constData()), std::ssize(values));
    return values;
}

} // namespace

StillId Stills::add(StudyId study, const Still& still, const QByteArray& encoded) {
    QBuffer thumbnail;
    still.thumbnail.save(&thumbnail, "JPEG", 88);
    return m_database.run("INSERT INTO still (study_id, name, sha256, thumbnail, encoded) VALUES (?, ?, ?, ?, ?)",
                          {study, still.name, still.sha256, thumbnail.data(), encoded});
}

std::map<StillId, Still> Stills::list(StudyId study, StillId after) {
    std::map<StillId, Still> stills;
    m_database.forEach("SELECT id, name, sha256, thumbnail FROM still WHERE study_id = ? AND id > ?", {study, after},
                       [&](const QSqlQuery& row) {
                           stills[row.value(0).toLongLong()] = {row.value(1).toString(), row.value(2).toString(),
                                                                QImage::fromData(row.value(3).toByteArray())};
                       });
    return stills;
}

QByteArray Stills::encoded(StillId still) {
    return m_database.value("SELECT encoded FROM still WHERE id = ?", {still}).toByteArray();
}

std::optional<StudyId> Stills::studyUsing(const QString& sha256) {
    return optionalOf<StudyId>(m_database.value(
        "SELECT still.study_id FROM still JOIN polyp_image ON still_id = still.id WHERE sha256 = ?", {sha256}));
}

void Stills::useModel(StudyId study, const ModelIdentity& model) {
    m_database.write([&] {
        m_database.run("INSERT INTO polyp_model VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                       {model.hash, model.name, model.threshold});
        m_database.run("UPDATE study SET polyp_model_hash = ? WHERE id = ?", {model.hash, study});
    });
}

void Stills::addScore(const QString& modelHash, const PolypImage& image, const ImageScore& score) {
    m_database.run("INSERT OR REPLACE INTO image_score VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   {image.still, modelHash, scoreKeyOf(image), static_cast<int>(score.quality), score.probability,
                    score.trainedOn, score.region.x(), score.region.y(), score.region.width(), score.region.height(),
                    score.evidenceColumns, blobOf(score.evidence), blobOf(score.feature)});
}

PolypScores Stills::scores(StudyId study) {
    PolypScores scores{.hiddenSince = votesHiddenSince()};
    m_database.forEach(
        "SELECT hash, name, benign_cutoff FROM study JOIN polyp_model ON hash = polyp_model_hash WHERE id = ?", {study},
        [&](const QSqlQuery& row) {
            scores.model = {
                .name = row.value(1).toString(), .hash = row.value(0).toString(), .threshold = row.value(2).toDouble()};
        });
    m_database.forEach(
        "SELECT image_score.* FROM still JOIN image_score ON still_id = still.id WHERE study_id = ? AND model_hash = ?",
        {study, scores.model.hash}, [&](const QSqlQuery& row) {
            scores.byKey[row.value("score_key").toString()] = {
                .quality = static_cast<StillQuality>(row.value("quality").toInt()),
                .probability = row.value("probability").toDouble(),
                .region = rectOf(row),
                .evidence = valuesOf(row.value("evidence").toByteArray()),
                .evidenceColumns = row.value("evidence_columns").toInt(),
                .trainedOn = row.value("trained_on").toBool()};
        });
    return scores;
}

void Stills::setVotesHidden(bool hidden) {
    if (hidden) {
        m_database.run("INSERT INTO setting VALUES ('votes_hidden_since', ?) ON CONFLICT DO NOTHING",
                       {QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs)});
    } else {
        m_database.run("DELETE FROM setting WHERE name = 'votes_hidden_since'");
    }
}

QDateTime Stills::votesHiddenSince() {
    return m_database.value("SELECT value FROM setting WHERE name = 'votes_hidden_since'").toDateTime();
}

std::vector<LibraryPolyp> Stills::allPolyps() {
    std::vector<LibraryPolyp> all;
    m_database.read([&] {
        m_database.forEach("SELECT DISTINCT study_id FROM polyp ORDER BY study_id", {}, [&](const QSqlQuery& row) {
            const StudyId study = row.value(0).toLongLong();
            const Reading reading = Readings(m_database).load(study);
            const PolypScores known = scores(study);
            for (const Polyp& polyp : reading.polyps) {
                all.push_back({study, reading.details.patient, reading.details.date, polyp,
                               known.assess(reading, polyp), reading.sharesJar(polyp)});
            }
        });
    });
    return all;
}

} // namespace enteron
