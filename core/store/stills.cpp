#include "store/stills.h"

#include "store/blobs.h"
#include "store/readings.h"

#include <QBuffer>

namespace enteron {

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
                    score.evidenceColumns, halvesOf(score.evidence), halvesOf(score.feature)});
}

PolypScores Stills::scores(StudyId study, const std::optional<QString>& modelHash) {
    PolypScores scores{.hiddenSince = votesHiddenSince()};
    m_database.forEach("SELECT hash, name, benign_cutoff FROM study JOIN polyp_model ON hash = coalesce(?, "
                       "polyp_model_hash) WHERE id = ?",
                       {nullable(modelHash), study}, [&](const QSqlQuery& row) {
                           scores.model = {.name = row.value(1).toString(),
                                           .hash = row.value(0).toString(),
                                           .threshold = row.value(2).toDouble()};
                       });
    m_database.forEach(
        "SELECT image_score.* FROM still JOIN image_score ON still_id = still.id WHERE study_id = ? AND model_hash = ?",
        {study, scores.model.hash}, [&](const QSqlQuery& row) {
            scores.byKey[row.value("score_key").toString()] = {
                .quality = static_cast<StillQuality>(row.value("quality").toInt()),
                .probability = row.value("probability").toDouble(),
                .region = rectOf(row),
                .evidence = floatsOfHalves(row.value("evidence").toByteArray()),
                .evidenceColumns = row.value("evidence_columns").toInt(),
                .trainedOn = row.value("trained_on").toBool()};
        });
    return scores;
}

void Stills::setVotesHidden(bool hidden) {
    if (hidden) {
        m_database.run("INSERT INTO setting VALUES ('votes_hidden_since', ?) ON CONFLICT DO NOTHING", {timeStamp()});
    } else {
        m_database.run("DELETE FROM setting WHERE name = 'votes_hidden_since'");
    }
}

QDateTime Stills::votesHiddenSince() {
    return m_database.value("SELECT value FROM setting WHERE name = 'votes_hidden_since'").toDateTime();
}

std::vector<MappedPolypImage> Stills::mappedImages() {
    std::vector<MappedPolypImage> all;
    m_database.read([&] {
        // Two models' features are not comparable, so only the newest model's count.
        const QVariant model = m_database.value("SELECT hash FROM polyp_model ORDER BY rowid DESC LIMIT 1");
        m_database.forEach("SELECT id FROM study WHERE polyp_model_hash = ?", {model}, [&](const QSqlQuery& row) {
            const StudyId study = row.value(0).toLongLong();
            const Reading reading = Readings(m_database).load(study);
            const PolypScores known = scores(study);
            for (const PolypImage& image : reading.images) {
                const Polyp* polyp = reading.polyp(image.polypId);
                const QVariant feature = m_database.value(
                    "SELECT feature FROM image_score WHERE still_id = ? AND model_hash = ? AND score_key = ?",
                    {image.still, model, scoreKeyOf(image)});
                if (polyp != nullptr && !known.hides(*polyp) && !feature.toByteArray().isEmpty()) {
                    all.push_back(
                        {{study, reading.details.patient, reading.details.date, *polyp, known.assess(reading, *polyp)},
                         image.box,
                         m_database.value("SELECT thumbnail FROM still WHERE id = ?", {image.still}).toByteArray(),
                         floatsOfHalves(feature.toByteArray())});
                }
            }
        });
    });
    return all;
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
