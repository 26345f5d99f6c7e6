#pragma once

#include "analysis/analysis_queue.h"
#include "analysis/polyps/polyp_scoring.h"
#include "analysis/polyps/still_import.h"
#include "analysis/recordings.h"
#include "exchange/study_export.h"
#include "ui/workspace/open_study.h"

namespace enteron {

/// What the window works on: the library, its worklist, the open study and the background jobs. It has no widgets.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(const QString& libraryFolder, const ModelChoice& model);
    ~Workspace() override;

    /// Lists the studies, takes up unfinished analyses, and opens `files` or else the study that was open last.
    /// No study opens before the reader is known. Without a name, readerNeeded() asks for it.
    void start(const QStringList& files, const QString& readerName);
    /// Without a name, edits are logged under the account's and nothing can be signed.
    void setReader(const Reader& reader);
    void askForReader();
    /// Image files are proposed as polyp stills. Each video or folder is analysed in turn, and the first is opened.
    /// A DICOMDIR is sorted into both kinds, and a bundle goes to its study.
    void importFiles(const QStringList& paths, ShortSeries shortSeries = ShortSeries::AreFrames);
    void importPractice();
    /// These end in stillsProposed() and videoOpened().
    void findStills(const QStringList& paths);
    void openVideo(const QString& path);
    void importStills(const std::vector<ProposedExamination>& examinations, std::optional<StudyId> existing);
    void setVotesHidden(bool hidden);
    void loadAllPolyps(QObject* receiver, const std::function<void(const std::vector<LibraryPolyp>&)>& done);

    enum class Purpose : std::uint8_t { Select, Read };
    void open(StudyId id, Purpose purpose);
    void closeStudy();
    /// For a second look beside the open study.
    void openAside(StudyId id, QObject* receiver, const std::function<void(std::unique_ptr<OpenStudy>)>& done);
    /// Says which backups still hold it.
    void deleteOpenStudy();
    void relinkOpenStudy(const QString& path);
    void importFindings(const QString& path);
    void signOpenStudy();

    /// Has `write` fill a file that is neither a recording nor the library.
    void save(const QString& path, const std::function<void(Library&, const QString& path)>& write);

    /// These end in backupsListed().
    void listBackups();
    void backUp();
    void deleteBackup(const Backup& backup);

    [[nodiscard]] OpenStudy* study() const { return m_study.get(); }
    [[nodiscard]] const std::vector<WorklistEntry>& worklist() const { return m_worklist; }
    [[nodiscard]] const Reader& reader() const { return m_reader; }
    [[nodiscard]] bool readerIsNamed() const { return m_readerIsNamed; }
    [[nodiscard]] const ModelChoice& model() const { return m_model; }
    /// In order with the edits.
    LibraryThread& store() { return m_store; }
    /// For slow work that must not hold them up.
    LibraryThread& errands() { return m_errands; }
    LibraryThread& mapping() { return m_mapping; }
    AnalysisQueue& analysis() { return m_analysis; }
    /// "Analysing 41%", "Waiting", "Analysed" and so on.
    [[nodiscard]] QString analysisStatus(const Study& study) const;

Q_SIGNALS:
    void worklistChanged();
    void readerNeeded(const std::vector<Reader>& known);
    void readerChanged();
    void studyOpened();
    /// Whatever refers to the study must go now.
    void studyClosing();
    void studyClosed();
    void readingRequested();
    void stillsProposed(const std::vector<ProposedExamination>& examinations);
    void videoOpened(const QString& path, const std::shared_ptr<FrameSource>& source);
    void votesHiddenChanged(bool hidden);
    void backupsListed(const std::vector<Backup>& backups);
    /// Where the models run, at the start and when the GPU has failed.
    void deviceChanged(Device device);
    void problem(const QString& message);
    /// Passing news for the status bar.
    void notice(const QString& message);

private:
    void import(const std::function<Imported(Library&)>& work, const std::shared_ptr<bool>& oneIsOpened);
    void refreshWorklist();
    void onAnalysisNews(StudyId id);
    void onRead();
    void onPolypNews(StudyId id);
    void scorePolyps();
    void startBackups();
    void nameBackupsHolding(StudyId deleted);

    ModelChoice m_model;
    /// Its name is empty until the reader is known.
    Reader m_reader;
    bool m_readerIsNamed = false;
    std::optional<std::pair<StudyId, Purpose>> m_awaitingReader;
    LibraryThread m_store;
    LibraryThread m_errands;
    LibraryThread m_mapping;
    LibraryThread m_backups;
    AnalysisQueue m_analysis;
    PolypScoring m_polypScoring;
    std::vector<WorklistEntry> m_worklist;
    std::unique_ptr<OpenStudy> m_study;
    /// Drops the answer to an open() that a later one has overtaken.
    int m_openGeneration = 0;
};

} // namespace enteron
