#include "ui/actions.h"

#include <QMenu>

namespace enteron {
namespace {

QActionGroup* switchedGroup(QObject& owner) {
    auto* group = new QActionGroup(&owner);
    group->setExclusive(false);
    group->setEnabled(false);
    return group;
}

} // namespace

Actions::Actions(QMenuBar& menuBar)
    : reading(switchedGroup(menuBar)), triage(switchedGroup(menuBar)), study(switchedGroup(menuBar)) {
    QMenu* menu = nullptr;
    const auto add = [&menu](const QString& text, const QList<QKeySequence>& keys, QActionGroup* group = nullptr) {
        QAction* action = menu->addAction(text);
        action->setShortcuts(keys);
        action->setActionGroup(group);
        // A key that is held down moves through the recording; it must not decide or delete again and again.
        action->setAutoRepeat(false);
        return action;
    };

    menu = menuBar.addMenu(tr("&File"));
    openVideo = add(tr("&Open Video…"), {Qt::CTRL | Qt::Key_O});
    openFolder = add(tr("Open &Folder of Frames…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O});
    openPractice = add(tr("Open Synthetic &Practice Study"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P});
    menu->addSeparator();
    importStills = add(tr("&Import Polyp Stills…"), {Qt::CTRL | Qt::Key_L});
    importStillFolder = add(tr("Import Folder of &Stills…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_L});
    captureStills = add(tr("Capture Stills from a &Video…"), {Qt::CTRL | Qt::Key_K});
    menu->addSeparator();
    exportPdf = add(tr("&Export Report as PDF…"), {Qt::CTRL | Qt::Key_E}, study);
    exportCsv = add(tr("Export Findings as &CSV…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, study);
    exportJson = add(tr("Export Study as &JSON…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_J}, study);
    menu->addSeparator();
    quit = add(tr("&Quit"), {Qt::CTRL | Qt::Key_Q});

    menu = menuBar.addMenu(tr("&Edit"));
    undo = add(tr("&Undo"), {Qt::CTRL | Qt::Key_Z});
    redo = add(tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addSeparator();
    editPatient = add(tr("&Patient and Examination"), {Qt::CTRL | Qt::Key_I}, study);

    menu = menuBar.addMenu(tr("&View"));
    showWorklist = add(tr("&Worklist"), {Qt::CTRL | Qt::Key_1});
    readStudy = add(tr("&Read the Study"), {Qt::CTRL | Qt::Key_2}, study);
    showPolyps = add(tr("P&olyps"), {Qt::CTRL | Qt::Key_3});
    showReport = add(tr("Re&port"), {Qt::CTRL | Qt::Key_4}, study);
    menu->addSeparator();
    showHistology = add(tr("Awaiting &Histology"), {Qt::CTRL | Qt::Key_H});
    showAudit = add(tr("Polyp &Audit"), {Qt::CTRL | Qt::Key_U});

    menu = menuBar.addMenu(tr("&Playback"));
    play = add(tr("&Play or Pause"), {Qt::Key_Space}, reading);
    playBackwards = add(tr("Play &Backwards or Pause"), {Qt::Key_B, Qt::SHIFT | Qt::Key_Space}, reading);
    faster = add(tr("&Faster"), {Qt::Key_Plus, Qt::Key_Equal}, reading);
    slower = add(tr("&Slower"), {Qt::Key_Minus}, reading);
    menu->addSeparator();
    stepForwards = add(tr("&Next Frame"), {Qt::Key_Right}, reading);
    stepBackwards = add(tr("P&revious Frame"), {Qt::Key_Left}, reading);
    jumpForwards = add(tr("100 Frames &On"), {Qt::Key_PageDown}, reading);
    jumpBackwards = add(tr("100 Frames Bac&k"), {Qt::Key_PageUp}, reading);
    goToStart = add(tr("F&irst Frame"), {Qt::Key_Home}, reading);
    goToEnd = add(tr("&Last Frame"), {Qt::Key_End}, reading);
    goToFrame = add(tr("&Go to Frame…"), {Qt::Key_G}, reading);

    menu = menuBar.addMenu(tr("F&indings"));
    nextItem = add(tr("&Next in List"), {Qt::Key_Down}, reading);
    previousItem = add(tr("&Previous in List"), {Qt::Key_Up}, reading);
    switchList = add(tr("Swi&tch between Suggestions and Findings"), {Qt::Key_T}, reading);
    menu->addSeparator();
    accept = add(tr("&Accept Suggestion"), {Qt::Key_A}, reading);
    reject = add(tr("&Reject Suggestion"), {Qt::Key_R}, reading);
    menu->addSeparator();
    addFinding = add(tr("New &Finding on This Frame"), {Qt::Key_F}, reading);
    chooseLabel = add(tr("Choose &Label"), {Qt::Key_L}, reading);
    writeNote = add(tr("&Write Note"), {Qt::Key_N}, reading);
    startHere = add(tr("&Start Finding Here"), {Qt::Key_I}, reading);
    endHere = add(tr("&End Finding Here"), {Qt::Key_O}, reading);
    useAsKeyImage = add(tr("Use as &Key Image"), {Qt::Key_K}, reading);
    removeBoxes = add(tr("Remove &Boxes from This Frame"), {Qt::Key_Backspace}, reading);
    deleteFinding = add(tr("&Delete Finding"), {Qt::Key_Delete}, reading);
    deselect = add(tr("Desele&ct Finding"), {Qt::Key_Escape}, reading);

    menu = menuBar.addMenu(tr("P&olyps"));
    nextImage = add(tr("Next Image"), {Qt::Key_Right}, triage);
    previousImage = add(tr("Previous Image"), {Qt::Key_Left}, triage);
    alsoNextImage = add(tr("Also Select Next Image"), {Qt::SHIFT | Qt::Key_Right}, triage);
    nextPolyp = add(tr("Next Polyp"), {Qt::Key_Down}, triage);
    previousPolyp = add(tr("Previous Polyp"), {Qt::Key_Up}, triage);
    nextInNeed = add(tr("&Next Polyp That Needs Attention"), {Qt::Key_N, Qt::CTRL | Qt::Key_N}, triage);
    fillIn = add(tr("&Record This Polyp"), {Qt::Key_R}, triage);
    backToImage = add(tr("Back to the Image"), {Qt::Key_Escape}, triage);
    menu->addSeparator();
    newPolyp = add(tr("New &Polyp from Selected Images"), {Qt::Key_P}, triage);
    QMenu* const polyps = std::exchange(menu, menu->addMenu(tr("&Add Selected Images to")));
    for (int number = 1; number <= 9; ++number) {
        addToPolyp << add(tr("Polyp &%1").arg(number), {QKeySequence(QString::number(number))}, triage);
    }
    ungroup = add(tr("&No Polyp"), {Qt::Key_0}, triage);
    menu = polyps;
    secondPolyp = add(tr("&Second Polyp in This Picture"), {Qt::Key_S}, triage);
    menu->addSeparator();
    nextMode = add(tr("Next Light &Mode"), {Qt::Key_M}, triage);
    nextFocus = add(tr("Next &Focus"), {Qt::Key_F}, triage);
    leaveOut = add(tr("&Leave Out of the Vote, or Let Vote"), {Qt::Key_X}, triage);
    showEvidence = add(tr("Show or Hide &Evidence"), {Qt::Key_E}, triage);
    removeBox = add(tr("Remove &Box"), {Qt::Key_Backspace}, triage);
    removeImages = add(tr("Remove Selected &Images"), {Qt::Key_Delete}, triage);
    removePolyp = add(tr("&Delete Polyp"), {Qt::SHIFT | Qt::Key_Delete}, triage);
    menu->addSeparator();
    hideVotes = add(tr("&Hide Votes until I Have Called"), {Qt::CTRL | Qt::Key_B});
    hideVotes->setCheckable(true);

    menu = menuBar.addMenu(tr("&Analysis"));
    analyse = add(tr("&Analyse or Resume"), {Qt::CTRL | Qt::Key_R});
    cancelAnalysis = add(tr("&Cancel Analysis"), {Qt::CTRL | Qt::Key_Period});

    menu = menuBar.addMenu(tr("&Help"));
    about = add(tr("&About Enteron"), {Qt::SHIFT | Qt::Key_F1});

    for (QAction* action :
         {stepForwards, stepBackwards, jumpForwards, jumpBackwards, nextItem, previousItem, nextImage, previousImage}) {
        action->setAutoRepeat(true);
    }
}

} // namespace enteron
