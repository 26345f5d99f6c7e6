#pragma once

#include <QAction>
#include <QActionGroup>
#include <QCoreApplication>
#include <QMenuBar>

namespace enteron {

/// Every command of the window, with its key and its place in the menus. The pages connect to them.
struct Actions {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    explicit Actions(QMenuBar& menuBar);

    /// Their keys are plain letters, so each group is enabled only while its page shows.
    QActionGroup* reading;
    QActionGroup* triage;
    QActionGroup* mapping;
    QActionGroup* modelling;
    /// Those of `reading` that show what the model says, and so are not for a blind reader.
    QActionGroup* guided;
    /// Enabled while a study is open; the second only for a capsule study; the third not for a blind reader.
    QActionGroup* study;
    QActionGroup* capsuleStudy;
    QActionGroup* reporting;

    QAction* openVideo = nullptr;
    QAction* openFolder = nullptr;
    QAction* openPractice = nullptr;
    QMenu* recent = nullptr;
    QAction* importStills = nullptr;
    QAction* importStillFolder = nullptr;
    QAction* captureStills = nullptr;
    QAction* locateRecording = nullptr;
    QAction* importFindings = nullptr;
    QAction* openFromPacs = nullptr;
    /// In the order of ExportFormat.
    QList<QAction*> exports;
    QAction* exportForResearch = nullptr;
    QAction* sendToPacs = nullptr;
    QAction* setUpPacs = nullptr;
    QAction* print = nullptr;
    QAction* deleteStudy = nullptr;
    QAction* showBackups = nullptr;
    QAction* showSettings = nullptr;
    QAction* quit = nullptr;

    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* editPatient = nullptr;
    QAction* search = nullptr;
    QAction* changeReader = nullptr;
    QAction* readBlind = nullptr;
    QAction* draftSummary = nullptr;
    QAction* sign = nullptr;
    QAction* compareReaders = nullptr;
    QAction* showHistory = nullptr;
    QAction* editLetterhead = nullptr;
    QAction* analyse = nullptr;
    QAction* cancelAnalysis = nullptr;

    QAction* showWorklist = nullptr;
    QAction* readStudy = nullptr;
    QAction* showPolyps = nullptr;
    QAction* showHistology = nullptr;
    QAction* showAudit = nullptr;
    QAction* showMap = nullptr;
    QAction* showReport = nullptr;
    QAction* showModels = nullptr;
    QAction* fullScreen = nullptr;

    QAction* play = nullptr;
    QAction* playBackwards = nullptr;
    QAction* faster = nullptr;
    QAction* slower = nullptr;
    QAction* stepForwards = nullptr;
    QAction* stepBackwards = nullptr;
    QAction* nextFileFrame = nullptr;
    QAction* previousFileFrame = nullptr;
    QAction* jumpForwards = nullptr;
    QAction* jumpBackwards = nullptr;
    QAction* goToStart = nullptr;
    QAction* goToEnd = nullptr;
    QAction* goToFrame = nullptr;
    QAction* nextUnread = nullptr;
    QAction* nextReadingMode = nullptr;
    QAction* showContext = nullptr;
    QAction* moreSensitive = nullptr;
    QAction* lessSensitive = nullptr;
    QAction* enterClock = nullptr;
    /// In the order of their kinds.
    QList<QAction*> setLandmark;

    /// Single, dual, quad and mosaic.
    QList<QAction*> useView;
    QAction* nextZoom = nullptr;
    QAction* brighter = nullptr;
    QAction* darker = nullptr;
    QAction* moreContrast = nullptr;
    QAction* lessContrast = nullptr;
    QAction* sharper = nullptr;
    QAction* softer = nullptr;
    QAction* enhanceRed = nullptr;
    QAction* showOriginal = nullptr;
    QAction* showHeatMap = nullptr;
    QAction* zoomTimelineIn = nullptr;
    QAction* zoomTimelineOut = nullptr;
    QAction* sideBySide = nullptr;

    QAction* nextItem = nullptr;
    QAction* previousItem = nullptr;
    QAction* switchList = nullptr;
    QAction* accept = nullptr;
    QAction* reject = nullptr;
    QAction* addFinding = nullptr;
    QAction* chooseLabel = nullptr;
    QAction* nextGrade = nullptr;
    QAction* nextShape = nullptr;
    QAction* writeNote = nullptr;
    QAction* startHere = nullptr;
    QAction* endHere = nullptr;
    QAction* useAsKeyImage = nullptr;
    QAction* removeMarks = nullptr;
    QAction* deleteFinding = nullptr;
    QAction* selectListed = nullptr;
    QAction* deselect = nullptr;
    QAction* findSimilar = nullptr;
    QAction* savePicture = nullptr;
    QAction* saveClip = nullptr;

    QAction* nextCluster = nullptr;
    QAction* previousCluster = nullptr;
    QAction* nextInGallery = nullptr;
    QAction* previousInGallery = nullptr;
    QAction* openFromMap = nullptr;
    QAction* findSimilarOnMap = nullptr;
    QAction* tagSelection = nullptr;
    QAction* nameCluster = nullptr;
    QAction* skipCluster = nullptr;
    QAction* nextColouring = nullptr;
    QAction* nextOrder = nullptr;
    QAction* switchDimensions = nullptr;
    QAction* zoomMapIn = nullptr;
    QAction* zoomMapOut = nullptr;
    QAction* fitMap = nullptr;
    QAction* clearSelection = nullptr;
    QAction* saveMap = nullptr;
    QAction* reportMap = nullptr;

    QAction* nextImage = nullptr;
    QAction* previousImage = nullptr;
    QAction* alsoNextImage = nullptr;
    QAction* nextPolyp = nullptr;
    QAction* previousPolyp = nullptr;
    QAction* nextInNeed = nullptr;
    QAction* newPolyp = nullptr;
    QAction* ungroup = nullptr;
    QAction* secondPolyp = nullptr;
    QAction* nextMode = nullptr;
    QAction* nextFocus = nullptr;
    QAction* leaveOut = nullptr;
    QAction* showEvidence = nullptr;
    QAction* removeBox = nullptr;
    QAction* removeImages = nullptr;
    QAction* removePolyp = nullptr;
    QAction* fillIn = nullptr;
    QAction* backToImage = nullptr;
    QAction* hideVotes = nullptr;
    /// For polyps 1 to 9.
    QList<QAction*> addToPolyp;

    QAction* addModel = nullptr;
    QAction* useModel = nullptr;
    QAction* analyseAgain = nullptr;
    QAction* removeModel = nullptr;
    QAction* startTuning = nullptr;
    QAction* adoptModel = nullptr;

    QAction* showKeys = nullptr;
    QAction* about = nullptr;

private:
    void addMenu(const QString& title);
    QAction* add(const QString& text, const QList<QKeySequence>& keys, QActionGroup* group = nullptr);
    /// One that goes on while its key is held.
    QAction* addRepeating(const QString& text, const QList<QKeySequence>& keys, QActionGroup* group);
    void addFileMenu();
    void addEditAndViewMenus();
    void addPlaybackMenu();
    void addPictureMenu();
    void addFindingsMenu();
    void addPolypsMenu();
    void addMapMenu();
    void addReportAndHelpMenus();

    QMenuBar& m_menuBar;
    QMenu* m_menu = nullptr;
};

} // namespace enteron
