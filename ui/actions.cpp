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

Actions::Actions(QMenuBar& menuBar) : reading(switchedGroup(menuBar)), study(switchedGroup(menuBar)) {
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
    showReader = add(tr("&Reader"), {Qt::CTRL | Qt::Key_2}, study);
    showReport = add(tr("Re&port"), {Qt::CTRL | Qt::Key_3}, study);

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

    menu = menuBar.addMenu(tr("&Analysis"));
    analyse = add(tr("&Analyse or Resume"), {Qt::CTRL | Qt::Key_R});
    cancelAnalysis = add(tr("&Cancel Analysis"), {Qt::CTRL | Qt::Key_Period});

    menu = menuBar.addMenu(tr("&Help"));
    about = add(tr("&About Enteron"), {Qt::SHIFT | Qt::Key_F1});

    for (QAction* action : {stepForwards, stepBackwards, jumpForwards, jumpBackwards, nextItem, previousItem}) {
        action->setAutoRepeat(true);
    }
}

} // namespace enteron
