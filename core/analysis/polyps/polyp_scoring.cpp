#include "analysis/polyps/polyp_scoring.h"

#include "analysis/installed_models.h"

namespace enteron {

PolypScoring::PolypScoring(const QString& libraryFolder, ModelChoice model)
    : m_choice(std::move(model)), m_jobs(libraryFolder) {}

void PolypScoring::update(StudyId study) {
    std::erase(m_waiting, study);
    m_waiting.push_front(study);

    startNext();
}

void PolypScoring::startNext() {
    if (m_busy || m_waiting.empty()) {
        return;
    }
    m_busy = true;
    const StudyId study = m_waiting.front();
    m_waiting.pop_front();
    m_jobs.ask(
        this,
        [this, study](Library& library) {
            computeOnThisThreadOnly();
            const bool isFirst = !m_model;
            loaded(m_model, InstalledModels(library).chosen(ModelKind::Polyp, m_choice));
            if (isFirst) {
                // The first picture compiles the kernels, which the first box should not have to wait for.
                std::ignore =
                    m_model->scorer.score(std::vector<std::uint8_t>(m_model->scorer.card().architecture.input.bytes()));
            }
            return scoreNextImage(library, study, *m_model);
        },
        [this, study](bool scoredOne) {
            m_busy = false;
            if (scoredOne && !std::ranges::contains(m_waiting, study)) {
                m_waiting.push_back(study);
            }
            startNext();
            Q_EMIT scored(study);
        },
        [this](const QString& message) {
            m_busy = false;
            startNext();
            Q_EMIT failed(message);
        });
}

} // namespace enteron
