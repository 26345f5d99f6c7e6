#pragma once

#include "store/database.h"
#include "study/reading.h"
#include "study/study.h"

#include <QImage>

namespace enteron {

/// The parts of a reading that an edit touches, as they are on one side of it.
struct ReadingParts {
    Reading items;
    /// Without this, the details in `items` mean nothing.
    bool hasDetails = false;

    bool operator==(const ReadingParts&) const = default;
};

/// The tables that hold a reading as it is now. Changes come through the EditLog.
class Readings {
    Q_DECLARE_TR_FUNCTIONS(Readings)

public:
    explicit Readings(Database& database) : m_database(database) {}

    Reading load(StudyId study);
    QImage keyImage(StudyId study, int frame);
    /// A finding's key frame needs its picture first.
    void addKeyImage(StudyId study, int frame, const QImage& picture);

    /// Returns its id.
    QString addFigure(StudyId study, const QImage& picture);
    /// Null if there is none of that id.
    QImage figure(StudyId study, const QString& id);

private:
    friend class EditLog;

    void replace(StudyId study, const ReadingParts& before, const ReadingParts& after);

    StudyDetails loadDetails(StudyId study);
    std::vector<Finding> loadFindings(StudyId study);
    void store(StudyId study, const StudyDetails& details);
    void store(StudyId study, const Finding& finding);
    /// For the tables whose columns are the keys of their items' JSON.
    std::vector<QJsonObject> loadRows(const QString& table, StudyId study);
    void storeRow(const QString& table, StudyId study, const QJsonObject& row);

    Database& m_database;
};

} // namespace enteron
