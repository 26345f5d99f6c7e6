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

    /// Their keys are plain letters, so they are enabled only while the reader page shows.
    QActionGroup* reading;
    /// Enabled while a study is open.
    QActionGroup* study;

    QAction* openVideo;
    QAction* openFolder;
    QAction* openPractice;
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
    QAction* showReader;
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

    QAction* about;
};

} // namespace enteron
