#pragma once

#include "store/database.h"
#include "study/dicom_identity.h"
#include "study/study.h"

namespace enteron {

struct WorklistEntry {
    Study study;
    Patient patient;
    QDate date;
    QString accession;
    /// Or polyps.
    int findingCount = 0;
    int stillCount = 0;
    /// Somebody has read some of it, or decided a suggestion.
    bool begun = false;
    /// Last, for reading. Invalid if never.
    QDateTime openedAt;
};

class Studies {
    Q_DECLARE_TR_FUNCTIONS(Studies)

public:
    explicit Studies(Database& database) : m_database(database) {}

    /// A new study of an unidentified patient, unless the library knows the fingerprint: then that study, which
    /// learns the recording's new path.
    StudyId add(const Recording& recording);
    StudyId addColonoscopy();
    Study get(StudyId id);
    std::optional<StudyId> withFingerprint(const QString& fingerprint);
    /// Newest first.
    std::vector<WorklistEntry> worklist();

    void noteOpened(StudyId id);
    void setPosition(StudyId id, int frame);
    /// A recording that is known to be incomplete stays so.
    void setExtent(StudyId id, int frameCount, Integrity integrity, std::optional<int> repeats);
    void setAnalysisState(StudyId id, AnalysisState state, const QString& failure = {});

    void setAmended(StudyId id, bool amended);

    /// A study that did not come from DICOM has a UID of its own.
    ArchiveKeys archiveKeys(StudyId id);
    void setArchiveKeys(StudyId id, const ArchiveKeys& keys);
    /// Random, and the same for good and in each of an identified patient's studies.
    QString researchCode(StudyId id);

    /// Of the studies that have been used for fine-tuning.
    std::map<StudyId, QString> trainingSplits();
    void setTrainingSplit(StudyId id, const QString& split);

private:
    StudyId insert(StudyKind kind);
    std::vector<WorklistEntry> select(const QString& clause, const QVariantList& arguments);

    Database& m_database;
};

} // namespace enteron
