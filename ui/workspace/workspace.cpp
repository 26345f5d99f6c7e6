#include "ui/workspace/workspace.h"

#include "exchange/bundle.h"
#include "media/dicom/dicom_file.h"
#include "media/still_image.h"
#include "media/thread_priority.h"

#include <ranges>

namespace enteron {
namespace {

constexpr auto openStudySetting = "open_study";
/// After the window has closed. Edits are always finished.
constexpr std::chrono::seconds timeToFinishAnExport(1);

Imported importAnything(Library& library, const QString& path, ShortSeries shortSeries) {
    if (isBundle(path)) {
        const ImportedBundle bundle = importBundle(library, path);
        return {.studies = {bundle.study}, .remark = bundle.outcome.kept > 0 ? bundle.outcome.text() : QString()};
    }
    return importRecordings(library, path, isDicomDirectory(path) ? ShortSeries::AreStills : shortSeries);
}

} // namespace

Workspace::Workspace(const QString& libraryFolder, const ModelChoice& model)
    : m_model(model), m_store(libraryFolder, timeToFinishAnExport), m_errands(libraryFolder), m_mapping(libraryFolder),
      m_backups(libraryFolder), m_analysis(libraryFolder, model),
      m_polypScoring(libraryFolder, {.device = model.device, .precision = model.precision}) {
    m_mapping.postAside([] { lowerThreadPriority(Priority::Indexing); });
    listenForGpuFailure([this](const std::string& message) {
        QMetaObject::invokeMethod(this, &Workspace::problem, Qt::QueuedConnection, QString::fromStdString(message));
        QMetaObject::invokeMethod(this, &Workspace::deviceChanged, Qt::QueuedConnection, Device::Cpu);
    });
    connect(&m_mapping, &LibraryThread::failed, this, &Workspace::problem);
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

Workspace::~Workspace() {
    listenForGpuFailure({});
}

void Workspace::start(const QStringList& files, const QString& readerName) {
    m_mapping.ask(
        this, [choice = m_model.device](Library&) { return resolveDevice(choice); },
        [this](Device device) { Q_EMIT deviceChanged(device); });
    startBackups();
    m_store.ask(
        this, [](Library& library) { return library.readers().known(); },
        [this, readerName](const std::vector<Reader>& known) {
            if (readerName.isEmpty()) {
                Q_EMIT readerNeeded(known);
            } else {
                setReader({readerName, std::ranges::contains(known, Reader{readerName, true})});
            }
        });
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
            const auto isLast = [&](const WorklistEntry& entry) { return entry.study.id == found.second; };
            if (files.isEmpty() && std::ranges::any_of(m_worklist, isLast)) {
                open(found.second, Purpose::Read);
            }
            importFiles(files);
        });
}

void Workspace::askForReader() {
    m_store.ask(
        this, [](Library& library) { return library.readers().known(); },
        [this](const std::vector<Reader>& known) { Q_EMIT readerNeeded(known); });
}

void Workspace::setReader(const Reader& reader) {
    if (m_study) {
        m_awaitingReader = {m_study->id(), Purpose::Read};
        closeStudy();
    }
    m_readerIsNamed = !reader.name.isEmpty();
    m_reader = m_readerIsNamed ? reader : Reader{accountName()};
    for (LibraryThread* thread : {&m_store, &m_errands}) {
        thread->post([name = m_reader.name](Library& library) { library.setReader(name); });
    }
    if (m_readerIsNamed) {
        m_store.post([reader](Library& library) { library.readers().begin(reader); });
    }
    ++m_openGeneration;
    Q_EMIT readerChanged();
    if (const auto awaiting = std::exchange(m_awaitingReader, std::nullopt)) {
        open(awaiting->first, awaiting->second);
    }
}

void Workspace::importFiles(const QStringList& paths, ShortSeries shortSeries) {
    const auto sort = [paths](Library&) {
        std::pair<QStringList, QStringList> stillsAndOthers;
        for (const QString& path : paths) {
            (isStill(path) ? stillsAndOthers.first : stillsAndOthers.second) << path;
        }
        return stillsAndOthers;
    };
    m_errands.ask(this, sort, [this, shortSeries](const std::pair<QStringList, QStringList>& sorted) {
        findStills(sorted.first);
        const auto oneIsOpened = std::make_shared<bool>(false);
        for (const QString& path : sorted.second) {
            Q_EMIT notice(tr("Opening…"));
            import([path, shortSeries](Library& library) { return importAnything(library, path, shortSeries); },
                   oneIsOpened);
        }
    });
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
        findStills(imported.stills);
        for (const StudyId study : imported.studies) {
            if (m_study && m_study->id() == study) {
                m_study->reload();
            }
            if (!std::exchange(*oneIsOpened, true)) {
                open(study, Purpose::Read);
            }
            m_analysis.enqueue(study);
        }
    });
}

void Workspace::open(StudyId id, Purpose purpose) {
    if (m_reader.name.isEmpty()) {
        m_awaitingReader = {id, purpose};
        return;
    }
    const int generation = ++m_openGeneration;
    if (m_study && m_study->id() == id) {
        if (purpose == Purpose::Read) {
            onRead();
        }
        return;
    }
    m_store.ask(
        this, [id](Library& library) { return OpenStudy::Snapshot::of(library, id); },
        [this, generation, purpose](OpenStudy::Snapshot snapshot) {
            if (generation != m_openGeneration) {
                return;
            }
            closeStudy();
            m_study = std::make_unique<OpenStudy>(std::move(snapshot), m_reader, m_store, m_errands);
            connect(m_study.get(), &OpenStudy::firstRead, this, &Workspace::refreshWorklist);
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
    m_store.post([id = m_study->id()](Library& library) { library.studies().noteOpened(id); });
    refreshWorklist();
    if (m_study->isBlind()) {
        m_store.post([id = m_study->id()](Library& library) {
            if (!std::ranges::contains(library.edits().studiesReadBlind(), id)) {
                library.edits().note(id, EditLog::Event::ReadBlind);
            }
        });
    }
    Q_EMIT readingRequested();
}

void Workspace::closeStudy() {
    if (m_study) {
        Q_EMIT m_study->flushRequested();
        Q_EMIT studyClosing();
        m_study.reset();
        Q_EMIT studyClosed();
        refreshWorklist();
    }
}

void Workspace::openAside(StudyId id, QObject* receiver, const std::function<void(std::unique_ptr<OpenStudy>)>& done) {
    m_store.ask(
        receiver, [id](Library& library) { return OpenStudy::Snapshot::of(library, id); },
        [this, done](OpenStudy::Snapshot snapshot) {
            done(std::make_unique<OpenStudy>(std::move(snapshot), m_reader, m_store, m_errands));
        });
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
