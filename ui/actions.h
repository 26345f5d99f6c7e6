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
    /// Enabled while a study is open.
    QActionGroup* study;

    QAction* openVideo;
    QAction* openFolder;
    QAction* openPractice;
    QAction* importStills;
    QAction* importStillFolder;
    QAction* captureStills;
    QAction* exportPdf;
    QAction* exportCsv;
    QAction* exportJson;
    QAction* quit;

    QAction* undo;
    QAction* redo;
    QAction* editPatient;
    QAction* analyse;
    QAction* cancelAnalysis;

    QAction* showWorklist;
    QAction* readStudy;
    QAction* showPolyps;
    QAction* showHistology;
    QAction* showAudit;
    QAction* showReport;

    QAction* play;
    QAction* playBackwards;
    QAction* faster;
    QAction* slower;
    QAction* stepForwards;
    QAction* stepBackwards;
    QAction* jumpForwards;
    QAction* jumpBackwards;
    QAction* goToStart;
    QAction* goToEnd;
    QAction* goToFrame;

    QAction* nextItem;
    QAction* previousItem;
    QAction* switchList;
    QAction* accept;
    QAction* reject;
    QAction* addFinding;
    QAction* chooseLabel;
    QAction* writeNote;
    QAction* startHere;
    QAction* endHere;
    QAction* useAsKeyImage;
    QAction* removeBoxes;
    QAction* deleteFinding;
    QAction* deselect;

    QAction* nextImage;
    QAction* previousImage;
    QAction* alsoNextImage;
    QAction* nextPolyp;
    QAction* previousPolyp;
    QAction* nextInNeed;
    QAction* newPolyp;
    QAction* ungroup;
    QAction* secondPolyp;
    QAction* nextMode;
    QAction* nextFocus;
    QAction* leaveOut;
    QAction* showEvidence;
    QAction* removeBox;
    QAction* removeImages;
    QAction* removePolyp;
    QAction* fillIn;
    QAction* backToImage;
    QAction* hideVotes;
    /// For polyps 1 to 9.
    QList<QAction*> addToPolyp;

    QAction* about;
};

} // namespace enteron
