#pragma once

#include "analysis/polyps/polyp_model.h"
#include "store/library_thread.h"

#include <deque>

namespace enteron {

/// Scores polyps' images in the background, one at a time, so that the newest change is next. It has its own thread
/// at the window's priority, and so never waits for a capsule analysis.
class PolypScoring : public QObject {
    Q_OBJECT

public:
    PolypScoring(const QString& libraryFolder, ModelChoice model);

    /// Scores whatever of the study has no score, before other studies.
    void update(StudyId study);

Q_SIGNALS:
    void scored(StudyId study);
    void failed(const QString& message);

private:
    void startNext();

    ModelChoice m_choice;
    /// Loaded and used on the job thread only.
    std::unique_ptr<PolypModel> m_model;
    std::deque<StudyId> m_waiting;

    bool m_busy = false;
    LibraryThread m_jobs;
};

} // namespace enteron
