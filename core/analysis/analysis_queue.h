#pragma once

#include "analysis/analysis_job.h"
#include "store/library_thread.h"

#include <deque>

namespace enteron {

/// Analyses studies one after another in the background, at low priority. Destroying it stops the running job, which
/// stays pending and is taken up at the next start.
class AnalysisQueue : public QObject {
    Q_OBJECT

public:
    AnalysisQueue(const QString& libraryFolder, ModelChoice model);
    ~AnalysisQueue() override;

    /// With the model that has begun the study, or else with the default.
    void enqueue(StudyId study);
    /// With the installed model of that hash, and first. Other models' results are kept.
    void enqueueWith(StudyId study, const QString& modelHash);
    /// Puts a waiting study first. The one that is running makes way, and goes on afterwards.
    void prefer(StudyId study);
    /// What was scored is kept.
    void cancel(StudyId study);
    /// For a study that is being deleted: nothing is noted on it, and its job's failure is not told.
    void drop(StudyId study);

    [[nodiscard]] std::optional<StudyId> running() const { return m_running; }
    [[nodiscard]] bool contains(StudyId study) const;
    /// Of the running study, once it has reported.
    [[nodiscard]] const std::optional<AnalysisProgress>& progress() const { return m_progress; }

Q_SIGNALS:
    /// A study was queued, began, or ended in any way.
    void stateChanged(StudyId study);
    void progressed(StudyId study);
    void failed(StudyId study, const QString& message);

private:
    void startNext();
    void analyse(Library& library, StudyId study, const QString& modelHash, const std::stop_token& stop);
    void onEnded(StudyId study);

    ModelChoice m_choice;
    /// Loaded and used on the job thread only.
    std::unique_ptr<CapsuleModel> m_model;
    std::deque<StudyId> m_waiting;
    QHash<StudyId, QString> m_wantedModels;
    std::optional<StudyId> m_running;
    std::optional<StudyId> m_dropped;
    std::optional<AnalysisProgress> m_progress;
    std::stop_source m_stop;
    /// Notes that a waiting study was cancelled, while the job thread is busy.
    LibraryThread m_notes;
    LibraryThread m_jobs;
};

} // namespace enteron
