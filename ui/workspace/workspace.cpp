#include "ui/workspace/workspace.h"

#include "media/still_image.h"

#include <ranges>

namespace enteron {
namespace {

constexpr auto openStudySetting = "open_study";

} // namespace

Workspace::Workspace(const QString& libraryFolder, const ModelChoice& model)
    : m_store(libraryFolder), m_errands(libraryFolder), m_analysis(libraryFolder, model),
      m_polypScoring(libraryFolder, {.device = model.device}) {
    connect(&m_polypScoring, &PolypScoring::failed, this, &Workspace::problem);
    connect(&m_polypScoring, &PolypScoring::scored, this, &Workspace::onPolypNews);
    connect(&m_store, &LibraryThread::failed, this, &Workspace::problem);
    connect(&m_errands, &LibraryThread::failed, this, &Workspace::problem);
    connect(&m_analysis, &AnalysisQueue::failed, this,
            [this](StudyId, const QString& message) { Q_EMIT problem(tr("The analysis failed. %1").arg(message)); });
    connect(&m_analysis, &AnalysisQueue::progressed, this, &Workspace::onAnalysisNews);
    connect(&m_analysis, &AnalysisQueue::stateChanged, this, &Workspace::onAnalysisNews);
    connect(&m_analysis, &AnalysisQueue::stateChanged, this, &Workspace::refreshWorklist);
}

void Workspace::start(const QStringList& files) {
    m_store.ask(
        this, [](Library& library) { return library.stills().votesHiddenSince().isValid(); },
        [this](bool hidden) { Q_EMIT votesHiddenChanged(hidden); });
    m_store.ask(
        this,
        [](Library& library) {
            return std::pair(library.studies().worklist(), library.setting(openStudySetting).toLongLong());
        },
        [this, files](std::pair<std::vector<WorklistEntry>, StudyId> found) {
            m_worklist = std::move(found.first);
            Q_EMIT worklistChanged();
            for (const WorklistEntry& entry : m_worklist | std::views::reverse) {
                if (entry.study.kind == StudyKind::Capsule && entry.study.analysis == AnalysisState::Pending) {
                    m_analysis.enqueue(entry.study.id);
                }
            }
            if (files.isEmpty() && found.second > 0) {
                open(found.second, Purpose::Read);
            }
            importFiles(files);
        });
}

void Workspace::importFiles(const QStringList& paths) {
    const auto oneIsOpened = std::make_shared<bool>(false);
    QStringList recordings = paths;
    recordings.removeIf(hasImageSuffix);
    if (recordings.size() < paths.size()) {
        QStringList stills = paths;
        stills.removeIf(std::not_fn(hasImageSuffix));
        findStills(stills);
    }
    for (const QString& path : recordings) {
        Q_EMIT notice(tr("Opening…"));
        import([path](Library& library) { return importRecording(library, path); }, oneIsOpened);
    }
}

void Workspace::importPractice() {
    Q_EMIT notice(tr("Drawing the practice study…"));
    import(importPracticeStudy, std::make_shared<bool>(false));
}

void Workspace::import(const std::function<Imported(Library&)>& work, const std::shared_ptr<bool>& oneIsOpened) {
    m_errands.ask(this, work, [this, oneIsOpened](const Imported& imported) {
        Q_EMIT notice({});
        if (!imported.remark.isEmpty()) {
            Q_EMIT problem(imported.remark);
        }
        if (!std::exchange(*oneIsOpened, true)) {
            open(imported.study, Purpose::Read);
        }
        m_analysis.enqueue(imported.study);
    });
}

void Workspace::open(StudyId id, Purpose purpose) {
    const int generation = ++m_openGeneration;
    if (m_study && m_study->id() == id) {
        if (purpose == Purpose::Read) {
            onRead();
        }
        return;
    }
    m_store.ask(
        this,
        [id](Library& library) {
            return OpenStudy::Snapshot{library.studies().get(id), library.edits().state(id), library.runs().track(id),
                                       library.stills().scores(id), library.stills().list(id)};
        },
        [this, generation, purpose](OpenStudy::Snapshot snapshot) {
            if (generation != m_openGeneration) {
                return;
            }
            closeStudy();
            m_study = std::make_unique<OpenStudy>(std::move(snapshot), m_store, m_errands);
            connect(m_study.get(), &OpenStudy::readingChanged, this, &Workspace::refreshWorklist);
            m_store.post([opened = m_study->id()](Library& library) { library.setSetting(openStudySetting, opened); });
            connect(m_study.get(), &OpenStudy::readingChanged, this, &Workspace::scorePolyps);
            Q_EMIT studyOpened();
            scorePolyps();
            m_study->refresh(); // The analysis may have ended since the snapshot.
            if (purpose == Purpose::Read) {
                onRead();
            }
        });
}

void Workspace::onRead() {
    m_study->openRecording();
    m_analysis.prefer(m_study->id());
    Q_EMIT readingRequested();
}

void Workspace::closeStudy() {
    if (m_study) {
        Q_EMIT m_study->flushRequested();
        Q_EMIT studyClosing();
        m_study.reset();
        refreshWorklist();
    }
}

void Workspace::refreshWorklist() {
    m_store.ask(
        this, [](Library& library) { return library.studies().worklist(); },
        [this](std::vector<WorklistEntry> entries) {
            m_worklist = std::move(entries);
            Q_EMIT worklistChanged();
        });
}

void Workspace::onAnalysisNews(StudyId id) {
    if (m_study && m_study->id() == id) {
        m_study->refresh();
    }
}

void Workspace::exportOpenStudy(ExportFormat format, const QString& path) {
    Q_EMIT m_study->flushRequested();
    // On the store's thread, which keeps it behind the edits and finishes it even if the window closes at once.
    m_store.ask(
        this,
        [id = m_study->id(), format, path](Library& library) {
            exportStudy(library, id, format, path);
            return path;
        },
        [this](const QString& written) { Q_EMIT notice(tr("Written: %1").arg(written)); });
}

void Workspace::loadReport(QObject* receiver, const std::function<void(const ReportContent&)>& done) {
    m_errands.ask(receiver, [id = m_study->id()](Library& library) { return loadReportContent(library, id); }, done);
}

QString Workspace::analysisStatus(const Study& study) const {
    if (study.kind != StudyKind::Capsule) {
        return {};
    }
    if (m_analysis.running() == study.id) {
        const std::optional<int> percent = m_analysis.progress().value_or(AnalysisProgress()).percent();
        return percent ? tr("Analysing %1%").arg(*percent) : tr("Analysing");
    }
    if (m_analysis.contains(study.id)) {
        return tr("Waiting for analysis");
    }
    switch (study.analysis) {
    case AnalysisState::Finished:
        return tr("Analysed");
    case AnalysisState::Cancelled:
        return tr("Analysis cancelled");
    case AnalysisState::Failed:
        return tr("Analysis failed");
    case AnalysisState::Pending:
        break;
    }
    return tr("Not analysed");
}

} // namespace enteron
