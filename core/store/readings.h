#pragma once

#include "store/database.h"
#include "study/reading.h"
#include "study/study.h"

#include <QImage>

namespace enteron {

/// The parts of a reading that an edit touches, as they are on one side of it.
struct ReadingParts {
    std::optional<StudyDetails> details;
    std::vector<Finding> findings;
    std::vector<Decision> decisions;
    std::vector<Polyp> polyps;
    std::vector<PolypImage> images;

    bool operator==(const ReadingParts&) const = default;
};

/// The tables that hold a reading as it is now. Changes come through the EditLog.
class Readings {
    Q_DECLARE_TR_FUNCTIONS(Readings)

public:
    explicit Readings(Database& database) : m_database(database) {}

    Reading load(StudyId study);
    QImage keyImage(StudyId study, int frame);

private:
    friend class EditLog;

    void replace(StudyId study, const ReadingParts& before, const ReadingParts& after);
    void addKeyImage(StudyId study, int frame, const QImage& picture);

    StudyDetails loadDetails(StudyId study);
    std::vector<Finding> loadFindings(StudyId study);
    std::vector<Decision> loadDecisions(StudyId study);
    void store(StudyId study, const StudyDetails& details);
    void store(StudyId study, const Finding& finding);
    void store(StudyId study, const Decision& decision);

    Database& m_database;
};

} // namespace enteron
