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

    /// Lists the studies, takes up unfinished analyses, and opens `files` or else the study that was open last.
    void start(const QStringList& files);
    /// Image files are proposed as polyp stills. Each video or folder is analysed in turn, and the first is opened.
    void importFiles(const QStringList& paths);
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

    void exportOpenStudy(ExportFormat format, const QString& path);
    void loadReport(QObject* receiver, const std::function<void(const ReportContent&)>& done);

    [[nodiscard]] OpenStudy* study() const { return m_study.get(); }
    [[nodiscard]] const std::vector<WorklistEntry>& worklist() const { return m_worklist; }
    AnalysisQueue& analysis() { return m_analysis; }
    /// "Analysing 41%", "Waiting", "Analysed" and so on.
    [[nodiscard]] QString analysisStatus(const Study& study) const;

Q_SIGNALS:
    void worklistChanged();
    void studyOpened();
    /// Whatever refers to the study must go now.
    void studyClosing();
    void readingRequested();
    void stillsProposed(const std::vector<ProposedExamination>& examinations);
    void videoOpened(const QString& path, const std::shared_ptr<FrameSource>& source);
    void votesHiddenChanged(bool hidden);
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

    LibraryThread m_store;
    LibraryThread m_errands;
    AnalysisQueue m_analysis;
    PolypScoring m_polypScoring;
    std::vector<WorklistEntry> m_worklist;
    std::unique_ptr<OpenStudy> m_study;
    /// Drops the answer to an open() that a later one has overtaken.
    int m_openGeneration = 0;
};

} // namespace enteron
