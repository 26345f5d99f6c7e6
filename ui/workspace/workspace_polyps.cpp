#include "ui/workspace/workspace.h"

namespace enteron {

void Workspace::findStills(const QStringList& paths) {
    m_errands.ask(
        this, [paths](Library&) { return enteron::findStills(paths); },
        [this](FoundStills found) {
            for (const QString& message : found.problems) {
                Q_EMIT problem(message);
            }
            if (!found.stills.empty()) {
                Q_EMIT stillsProposed(proposeExaminations(std::move(found.stills)));
            }
        });
}

void Workspace::openVideo(const QString& path) {
    m_errands.ask(
        this, [path](Library&) { return openFrameSource(path); },
        [this, path](const std::shared_ptr<FrameSource>& source) { Q_EMIT videoOpened(path, source); });
}

void Workspace::importStills(const std::vector<ProposedExamination>& examinations, std::optional<StudyId> existing) {
    Q_EMIT notice(tr("Importing…"));
    const auto oneIsOpened = std::make_shared<bool>(false);
    for (const ProposedExamination& stills : examinations) {
        m_errands.ask(
            this, [stills, existing](Library& library) { return enteron::importStills(library, stills, existing); },
            [this, oneIsOpened](const ImportedStills& imported) {
                Q_EMIT notice({});
                for (const QString& message : imported.problems) {
                    Q_EMIT problem(message);
                }
                if (m_study && imported.study == m_study->id()) {
                    m_study->refreshPolyps();
                    m_study->reload();
                }
                if (imported.study && !std::exchange(*oneIsOpened, true)) {
                    open(*imported.study, Purpose::Read);
                }
                refreshWorklist();
            });
    }
}

void Workspace::scorePolyps() {
    if (m_study->study().kind == StudyKind::Colonoscopy) {
        m_polypScoring.update(m_study->id());
    }
}

void Workspace::onPolypNews(StudyId id) {
    if (m_study && m_study->id() == id) {
        m_study->refreshPolyps();
    }
}

void Workspace::setVotesHidden(bool hidden) {
    m_store.post([hidden](Library& library) { library.stills().setVotesHidden(hidden); });
    if (m_study) {
        m_study->refreshPolyps();
    }
}

void Workspace::loadAllPolyps(QObject* receiver, const std::function<void(const std::vector<LibraryPolyp>&)>& done) {
    m_errands.ask(receiver, [](Library& library) { return library.stills().allPolyps(); }, done);
}

} // namespace enteron
