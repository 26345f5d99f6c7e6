#include "store/runs.h"

#include "store/blobs.h"
#include "study/error.h"

#include <QDataStream>
#include <QFloat16>
#include <QIODevice>

namespace enteron {
namespace {

void useChunkFormat(QDataStream& stream) {
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
}

template <typename Stored>
void writeRow(QDataStream& stream, const std::vector<float>& row) {
    for (const float value : row) {
        stream << Stored(value);
    }
}

QByteArray columnOf(std::span<const ScoredPicture> pictures, void (*write)(QDataStream&, const ScoredPicture&)) {
    QByteArray blob;
    QDataStream stream(&blob, QIODevice::WriteOnly);
    useChunkFormat(stream);
    for (const ScoredPicture& picture : pictures) {
        write(stream, picture);
    }
    return blob;
}

void writePicture(QDataStream& stream, const ScoredPicture& picture) {
    stream << qint32{picture.frames.count()} << static_cast<quint8>(picture.status) << picture.colour;
    writeRow<float>(stream, picture.probabilities);
}

} // namespace

RunId Runs::begin(StudyId study, const ModelIdentity& model, const QString& precision) {
    RunId run = 0;
    m_database.write([&] {
        const QVariant recording = m_database.value("SELECT id FROM recording WHERE study_id = ?", {study});
        m_database.run("INSERT INTO run (recording_id, model_hash, precision, model_name, classes, threshold)"
                       " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                       {recording, model.hash, precision, model.name, model.classes.join(u'\n'), model.threshold});
        run = m_database
                  .value("SELECT id FROM run WHERE recording_id = ? AND model_hash = ? AND precision = ?",
                         {recording, model.hash, precision})
                  .toLongLong();
        m_database.run("UPDATE study SET shown_run_id = ? WHERE id = ?", {run, study});
    });
    return run;
}

Run Runs::get(RunId run) {
    Run result;
    m_database.forEach("SELECT *, (SELECT last_frame + 1 FROM score_chunk WHERE run_id = run.id"
                       " ORDER BY first_frame DESC LIMIT 1) AS next_frame FROM run WHERE id = ?",
                       {run}, [&](const QSqlQuery& row) {
                           result = {.id = run,
                                     .model = {.name = row.value("model_name").toString(),
                                               .hash = row.value("model_hash").toString(),
                                               .classes = row.value("classes").toString().split(u'\n'),
                                               .threshold = row.value("threshold").toDouble()},
                                     .nextFrame = row.value("next_frame").toInt(),
                                     .complete = row.value("complete").toBool(),
                                     .precision = row.value("precision").toString(),
                                     .unfamiliarShare = row.value("unfamiliar_share").toDouble()};
                       });
    return result;
}

std::optional<Run> Runs::shownFor(StudyId study) {
    const auto run = optionalOf<RunId>(m_database.value("SELECT shown_run_id FROM study WHERE id = ?", {study}));
    return run ? std::optional(get(*run)) : std::nullopt;
}

std::vector<Run> Runs::allFor(StudyId study) {
    std::vector<Run> runs;
    m_database.forEach("SELECT run.id FROM run JOIN recording ON recording.id = recording_id WHERE study_id = ?",
                       {study}, [&](const QSqlQuery& row) { runs.push_back(get(row.value(0).toLongLong())); });
    return runs;
}

void Runs::append(RunId run, std::span<const ScoredPicture> pictures) {
    if (pictures.empty()) {
        return;
    }
    m_database.write([&] {
        if (get(run).nextFrame != pictures.front().frames.first) {
            throw Error(tr("Another program is analysing the same recording."));
        }
        m_database.run(
            "INSERT INTO score_chunk VALUES (?, ?, ?, ?, ?, ?)",
            {run, pictures.front().frames.first, pictures.back().frames.last, columnOf(pictures, writePicture),
             columnOf(pictures,
                      [](QDataStream& out, const ScoredPicture& picture) { writeRow<float>(out, picture.logits); }),
             columnOf(pictures, [](QDataStream& out, const ScoredPicture& picture) {
                 writeRow<qfloat16>(out, picture.feature);
             })});
    });
}

void Runs::finish(RunId run, double unfamiliarShare) {
    m_database.run("UPDATE run SET complete = 1, unfamiliar_share = ? WHERE id = ?", {unfamiliarShare, run});
}

std::vector<float> Runs::someFeatures(RunId run) {
    constexpr int chunks = 100;
    std::vector<float> values;
    m_database.forEach(
        "SELECT features FROM score_chunk WHERE rowid IN (SELECT min(id) FROM (SELECT rowid AS id,"
        " ntile(?) OVER (ORDER BY first_frame) AS part FROM score_chunk WHERE run_id = ?) GROUP BY part)",
        {chunks, run}, [&](const QSqlQuery& row) { appendHalves(row.value(0).toByteArray(), values); });
    return values;
}

void Runs::forEachPicture(const Run& run, int firstFrame, const std::function<void(const ScoredPicture&)>& visit) {
    ScoredPicture picture;
    const auto readChunk = [&](const QSqlQuery& row) {
        QDataStream stream(row.value(1).toByteArray());
        useChunkFormat(stream);
        for (int frame = row.value(0).toInt(); !stream.atEnd(); frame = picture.frames.last + 1) {
            qint32 count = 0;
            quint8 status = 0;
            stream >> count >> status >> picture.colour;
            picture.frames = {frame, frame + count - 1};
            picture.status = static_cast<PictureStatus>(status);
            picture.probabilities.resize(picture.status == PictureStatus::Scored ? run.model.classes.size() : 0);
            for (float& probability : picture.probabilities) {
                stream >> probability;
            }
            if (stream.status() != QDataStream::Ok || count < 1) {
                throw Error(tr("The stored analysis is damaged at frame %1.").arg(frame));
            }
            visit(picture);
        }
    };
    m_database.forEach(
        "SELECT first_frame, pictures FROM score_chunk WHERE run_id = ? AND first_frame >= ? ORDER BY first_frame",
        {run.id, firstFrame}, readChunk);
}

ScoreTrack Runs::track(StudyId study, const QString& knownModelHash, int firstFrame) {
    ScoreTrack track;
    m_database.read([&] {
        if (const std::optional<Run> run = shownFor(study)) {
            track = trackOf(*run, run->model.hash == knownModelHash ? firstFrame : 0);
        }
    });
    return track;
}

ScoreTrack Runs::trackOf(const Run& run, int firstFrame) {
    ScoreTrack track{.model = run.model, .complete = run.complete, .unfamiliarShare = run.unfamiliarShare};
    forEachPicture(run, firstFrame,
                   [&](const ScoredPicture& picture) { track.pictures.push_back(summarise(picture)); });
    return track;
}

PictureFeatures Runs::features(const Run& run) {
    PictureFeatures features;
    m_database.read([&] {
        forEachPicture(run, 0, [&](const ScoredPicture& picture) {
            if (picture.status == PictureStatus::Scored) {
                features.pictures.push_back(picture.frames);
            }
        });
        features.values.reserve(
            m_database.value("SELECT sum(length(features)) / 2 FROM score_chunk WHERE run_id = ?", {run.id})
                .toULongLong());
        m_database.forEach("SELECT features FROM score_chunk WHERE run_id = ? ORDER BY first_frame", {run.id},
                           [&](const QSqlQuery& row) { appendHalves(row.value(0).toByteArray(), features.values); });
    });
    if (!features.pictures.empty()) {
        features.columns = features.values.size() / features.pictures.size();
        if (features.columns == 0 || features.values.size() % features.pictures.size() != 0) {
            throw Error(tr("The stored features are damaged."));
        }
    }
    return features;
}

} // namespace enteron
