#include "store/study_records.h"

#include "study/error.h"

#include <QCborArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace enteron {

using namespace Qt::StringLiterals;

struct StudyRecords::Table {
    QString name;
    QString owner;
    QStringList columns;

    static const Table keyImages;
    static const Table figures;
    static const Table chunks;
    static const Table map;
};

const StudyRecords::Table StudyRecords::Table::keyImages{"key_image", "study_id", {"frame", "png"}};
const StudyRecords::Table StudyRecords::Table::figures{"figure", "study_id", {"id", "png"}};
const StudyRecords::Table StudyRecords::Table::chunks{
    "score_chunk", "run_id", {"first_frame", "last_frame", "pictures", "logits", "features"}};
const StudyRecords::Table StudyRecords::Table::map{
    "feature_map", "run_id", {"key", "dimensions", "pictures", "positions", "clusters", "distances"}};

QCborArray StudyRecords::rowsOf(const Table& table, qint64 owner) {
    QCborArray rows;
    m_library.database().forEach(
        QString("SELECT %1 FROM %2 WHERE %3 = ? ORDER BY 1").arg(table.columns.join(", "), table.name, table.owner),
        {owner}, [&](const QSqlQuery& row) {
            QCborMap cells;
            for (const QString& column : table.columns) {
                const QVariant value = row.value(column);
                cells[column] =
                    value.typeId() == QMetaType::QByteArray ? value.toByteArray() : QCborValue::fromVariant(value);
            }
            rows.append(cells);
        });
    return rows;
}

void StudyRecords::insert(const Table& table, qint64 owner, const QCborArray& rows) {
    const QString sql =
        QString("INSERT INTO %1 (%2, %3) VALUES (?%4) ON CONFLICT DO NOTHING")
            .arg(table.name, table.owner, table.columns.join(", "), QString(", ?").repeated(table.columns.size()));
    for (const QCborValue row : rows) {
        QVariantList values{owner};
        for (const QString& column : table.columns) {
            values << row[column].toVariant();
        }
        m_library.database().run(sql, values);
    }
}

QCborMap StudyRecords::read() {
    QCborMap coverage;
    for (const auto& [reader, frames] : m_library.readers().coverage(m_study)) {
        coverage[reader] = frames.toText();
    }
    QCborArray runs;
    const RunId shown = m_library.runs().shownFor(m_study).value_or(Run()).id;
    for (const Run& run : m_library.runs().allFor(m_study)) {
        runs.append(QCborMap{{u"id"_s, run.id},
                             {u"shown"_s, run.id == shown},
                             {u"model_name"_s, run.model.name},
                             {u"model_hash"_s, run.model.hash},
                             {u"classes"_s, QCborArray::fromStringList(run.model.classes)},
                             {u"threshold"_s, run.model.threshold},
                             {u"precision"_s, run.precision},
                             {u"complete"_s, run.complete},
                             {u"unfamiliar_share"_s, run.unfamiliarShare},
                             {u"chunks"_s, rowsOf(Table::chunks, run.id)},
                             {u"map"_s, rowsOf(Table::map, run.id)}});
    }
    QCborArray reports;
    for (const auto& [version, reader, time] : m_library.signedReports().signatures(m_study)) {
        reports.append(QCborMap{{u"reader"_s, reader},
                                {u"time"_s, time.toString(Qt::ISODate)},
                                {u"content"_s, m_library.signedReports().content(m_study, version)},
                                {u"pdf"_s, m_library.signedReports().pdf(m_study, version)}});
    }
    return {{u"key_images"_s, rowsOf(Table::keyImages, m_study)},
            {u"figures"_s, rowsOf(Table::figures, m_study)},
            {u"coverage"_s, coverage},
            {u"runs"_s, runs},
            {u"signed_reports"_s, reports}};
}

RunId StudyRecords::addRun(const QCborMap& record, int frameCount) {
    Runs runs = m_library.runs();
    const std::optional<Run> shown = runs.shownFor(m_study);
    const ModelIdentity model{record[u"model_name"_s].toString(), record[u"model_hash"_s].toString(),
                              record[u"classes"_s].toVariant().toStringList(), record[u"threshold"_s].toDouble()};
    const Run ours = runs.get(runs.begin(m_study, model, record[u"precision"_s].toString()));
    const QCborArray chunks = record[u"chunks"_s].toArray();
    const bool isComplete = record[u"complete"_s].toBool();
    if (!ours.complete && (isComplete || chunks.last()[u"last_frame"_s].toInteger() >= ours.nextFrame)) {
        m_library.database().run("DELETE FROM score_chunk WHERE run_id = ?", {ours.id});
        insert(Table::chunks, ours.id, chunks);
        if (isComplete) {
            runs.finish(ours.id, record[u"unfamiliar_share"_s].toDouble());
        }
        const Run stored = runs.get(ours.id);
        int next = 0;
        runs.forEachPicture(stored, 0, [&](const ScoredPicture& picture) {
            next = picture.frames.first == next ? picture.frames.last + 1 : -1;
        });
        if (model.classes.size() < 2 || next != stored.nextFrame || next > frameCount ||
            (isComplete && next != frameCount)) {
            throw Error(tr("its analysis does not fit the recording"));
        }
        runs.features(stored);
    }
    insert(Table::map, ours.id, record[u"map"_s].toArray());
    const bool takesOver = record[u"shown"_s].toBool() && isComplete;
    if (shown && (shown->complete || !takesOver)) {
        runs.begin(m_study, shown->model, shown->precision);
    }
    return ours.id;
}

int StudyRecords::add(const QCborMap& records, int frameCount) {
    insert(Table::keyImages, m_study, records[u"key_images"_s].toArray());
    insert(Table::figures, m_study, records[u"figures"_s].toArray());
    for (const auto& [reader, frames] : records[u"coverage"_s].toMap()) {
        const FrameSet read = FrameSet::fromText(frames.toString());
        m_library.readers().addCoverage(m_study, reader.toString(),
                                        read.without(read.without(FrameSet({{0, frameCount - 1}}))));
    }
    std::vector<QCborMap> runs;
    for (const QCborValue run : records[u"runs"_s].toArray()) {
        runs.insert(run[u"shown"_s].toBool() ? runs.begin() : runs.end(), run.toMap());
    }
    std::map<RunId, RunId> runIds;
    for (const QCborMap& run : runs) {
        runIds[run[u"id"_s].toInteger()] = addRun(run, frameCount);
    }
    if (m_library.runs().shownFor(m_study).value_or(Run()).complete) {
        m_library.studies().setAnalysisState(m_study, AnalysisState::Finished);
    }

    int added = 0;
    SignedReports reports = m_library.signedReports();
    for (const QCborValue report : records[u"signed_reports"_s].toArray()) {
        const QByteArray pdf = report[u"pdf"_s].toByteArray();
        const std::vector<Signature> ours = reports.signatures(m_study);
        if (std::ranges::any_of(ours, [&](const Signature& one) { return reports.pdf(m_study, one.version) == pdf; })) {
            continue;
        }
        QJsonObject content = QJsonDocument::fromJson(report[u"content"_s].toByteArray()).object();
        const auto run = runIds.find(content["run"].toInteger());
        content["run"] = run != runIds.end() ? QJsonValue(run->second) : QJsonValue();
        reports.add(m_study,
                    {static_cast<int>(ours.size()) + 1, report[u"reader"_s].toString(),
                     QDateTime::fromString(report[u"time"_s].toString(), Qt::ISODate)},
                    QString::fromUtf8(QJsonDocument(content).toJson(QJsonDocument::Compact)), pdf);
        ++added;
    }
    return added;
}

} // namespace enteron
