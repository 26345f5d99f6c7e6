#include "store/polyp_records.h"

namespace enteron {

std::vector<Polyp> PolypRecords::loadPolyps(StudyId study) {
    std::vector<Polyp> polyps;
    m_database.forEach("SELECT * FROM polyp WHERE study_id = ? ORDER BY number", {study}, [&](const QSqlQuery& row) {
        Polyp polyp{.id = row.value("id").toString(),
                    .number = row.value("number").toInt(),
                    .createdAt = row.value("created_at").toDateTime(),
                    .callFrozen = row.value("call_frozen").toBool(),
                    .voteWasVisible = optionalOf<bool>(row.value("vote_was_visible"))};
        std::ranges::transform(polypFields, polyp.values.begin(),
                               [&](PolypField field) { return row.value(columnOf(field)).toString(); });
        polyps.push_back(std::move(polyp));
    });
    return polyps;
}

void PolypRecords::store(StudyId study, const Polyp& polyp) {
    QStringList columns{"id", "study_id", "number", "created_at", "call_frozen", "vote_was_visible"};
    QVariantList values{polyp.id,         study,
                        polyp.number,     polyp.createdAt.toUTC().toString(Qt::ISODateWithMs),
                        polyp.callFrozen, nullable(polyp.voteWasVisible)};
    for (const PolypField field : polypFields) {
        columns << '"' + columnOf(field) + '"';
        values << polyp[field];
    }
    m_database.run(QString("INSERT INTO polyp (%1) VALUES (%2)")
                       .arg(columns.join(u','), QStringList(columns.size(), "?").join(u',')),
                   values);
}

std::vector<PolypImage> PolypRecords::loadImages(StudyId study) {
    std::vector<PolypImage> images;
    m_database.forEach("SELECT * FROM polyp_image WHERE study_id = ? ORDER BY still_id, id", {study},
                       [&](const QSqlQuery& row) {
                           const QRectF box = rectOf(row);
                           images.push_back({.id = row.value("id").toString(),
                                             .still = row.value("still_id").toLongLong(),
                                             .polypId = row.value("polyp_id").toString(),
                                             .box = box.isEmpty() ? std::nullopt : std::optional(box),
                                             .mode = row.value("mode").toString(),
                                             .focus = row.value("focus").toString(),
                                             .leftOut = row.value("left_out").toBool()});
                       });
    return images;
}

void PolypRecords::store(StudyId study, const PolypImage& image) {
    const QRectF box = image.box.value_or(QRectF());
    m_database.run(
        "INSERT INTO polyp_image (id, study_id, still_id, polyp_id, x, y, width, height, mode, focus, left_out)"
        " VALUES (?, ?, ?, nullif(?, ''), ?, ?, ?, ?, ?, ?, ?)",
        {image.id, study, image.still, image.polypId, box.x(), box.y(), box.width(), box.height(), image.mode,
         image.focus, image.leftOut});
}

} // namespace enteron
