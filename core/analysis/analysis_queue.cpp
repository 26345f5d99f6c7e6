#include "analysis/analysis_queue.h"

#include "analysis/installed_models.h"
#include "media/thread_priority.h"
#include "study/error.h"

namespace enteron {

AnalysisQueue::AnalysisQueue(const QString& libraryFolder, ModelChoice model)
    : m_choice(std::move(model)), m_notes(libraryFolder), m_jobs(libraryFolder) {
    m_jobs.postAside([] { lowerThreadPriority(Priority::Analysis); });
}

AnalysisQueue::~AnalysisQueue() {
    m_stop.request_stop();
}

bool AnalysisQueue::contains(StudyId study) const {
    return m_running == study || std::ranges::contains(m_waiting, study);
}

void AnalysisQueue::enqueue(StudyId study) {
    const bool isStopping = m_running == study && m_stop.stop_requested();
    if (!std::ranges::contains(m_waiting, study) && (m_running != study || isStopping)) {
        m_waiting.push_back(study);
        startNext();
        Q_EMIT stateChanged(study);
    }
}

void AnalysisQueue::enqueueWith(StudyId study, const QString& modelHash) {
    m_wantedModels[study] = modelHash;
    if (m_running == study) {
        m_stop.request_stop();
    }
    enqueue(study);
    prefer(study);
}

void AnalysisQueue::prefer(StudyId study) {
    if (m_running == study || std::erase(m_waiting, study) == 0) {
        return;
    }
    if (m_running && m_stop.request_stop()) {
        m_waiting.push_front(*m_running);
    }
    m_waiting.push_front(study);
}

void AnalysisQueue::cancel(StudyId study) {
    if (!contains(study)) {
        return;
    }
    std::erase(m_waiting, study);
    if (m_running == study) {
        m_stop.request_stop();
    }
    // A running job is noted after it has stopped, so that it cannot overwrite the note.
    (m_running == study ? m_jobs : m_notes)
        .ask(
            this,
            [study](Library& library) {
                if (library.studies().get(study).analysis == AnalysisState::Pending) {
                    library.studies().setAnalysisState(study, AnalysisState::Cancelled);
                }
                return study;
            },
            [this](StudyId cancelled) { Q_EMIT stateChanged(cancelled); },
            [this, study](const QString& message) { Q_EMIT failed(study, message); });
}

void AnalysisQueue::drop(StudyId study) {
    std::erase(m_waiting, study);
    if (m_running == study) {
        m_dropped = study;
        m_stop.request_stop();
    }
}

void AnalysisQueue::startNext() {
    if (m_running || m_waiting.empty()) {
        return;
    }
    const StudyId study = m_waiting.front();
    m_waiting.pop_front();
    m_running = study;
    m_stop = {};
    m_jobs.ask(
        this,
        [this, study, hash = m_wantedModels.take(study), stop = m_stop.get_token()](Library& library) {
            analyse(library, study, hash, stop);
            return study;
        },
        [this](StudyId ended) { onEnded(ended); },
        [this, study](const QString& message) {
            onEnded(study);
            if (m_dropped != study) {
                Q_EMIT failed(study, message);
            }
        });
}

void AnalysisQueue::analyse(Library& library, StudyId study, const QString& modelHash, const std::stop_token& stop) {
    try {
        const QString hash =
            modelHash.isEmpty() ? library.runs().shownFor(study).value_or(Run()).model.hash : modelHash;
        loaded(m_model, InstalledModels(library).chosenFor(hash, m_choice));
    } catch (const std::exception& error) {
        library.studies().setAnalysisState(study, AnalysisState::Failed, messageOf(error));
        throw;
    }
    const auto report = [this, study](const AnalysisProgress& progress) {
        QMetaObject::invokeMethod(this, [this, study, progress] {
            m_progress = progress;
            Q_EMIT progressed(study);
        });
    };
    analyseStudy(library, study, *m_model, report, stop);
}

void AnalysisQueue::onEnded(StudyId study) {
    m_running.reset();
    m_progress.reset();
    startNext();
    Q_EMIT stateChanged(study);
}

} // namespace enteron
