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
    : reading(switchedGroup(menuBar)), triage(switchedGroup(menuBar)), mapping(switchedGroup(menuBar)),
      modelling(switchedGroup(menuBar)), guided(switchedGroup(menuBar)), study(switchedGroup(menuBar)),
      capsuleStudy(switchedGroup(menuBar)), reporting(switchedGroup(menuBar)), m_menuBar(menuBar) {
    addFileMenu();
    addEditAndViewMenus();
    addPlaybackMenu();
    addPictureMenu();
    addFindingsMenu();
    addPolypsMenu();
    addMapMenu();
    addReportAndHelpMenus();
}

void Actions::addMenu(const QString& title) {
    m_menu = m_menuBar.addMenu(title);
}

QAction* Actions::add(const QString& text, const QList<QKeySequence>& keys, QActionGroup* group) {
    QAction* action = addRepeating(text, keys, group);
    // A key that is held down moves through the recording; it must not decide or delete again and again.
    action->setAutoRepeat(false);
    return action;
}

QAction* Actions::addRepeating(const QString& text, const QList<QKeySequence>& keys, QActionGroup* group) {
    QAction* action = m_menu->addAction(text);
    action->setShortcuts(keys);
    action->setActionGroup(group);
    // The keys must work in full screen too, where the menus are hidden.
    m_menuBar.window()->addAction(action);
    return action;
}

void Actions::addFileMenu() {
    addMenu(tr("&File"));
    openVideo = add(tr("&Open Video, DICOM or Bundle…"), {Qt::CTRL | Qt::Key_O});
    openFolder = add(tr("Open &Folder…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O});
    recent = m_menu->addMenu(tr("Open Recent Stud&y"));
    openFromPacs = add(tr("Open from the P&ACS…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A});
    openPractice = add(tr("Open Synthetic &Practice Study"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P});
    m_menu->addSeparator();
    importStills = add(tr("&Import Polyp Stills…"), {Qt::CTRL | Qt::Key_L});
    importStillFolder = add(tr("Import Folder of &Stills…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_L});
    captureStills = add(tr("Capture Stills from a &Video…"), {Qt::CTRL | Qt::Key_K});
    m_menu->addSeparator();
    locateRecording = add(tr("&Locate Moved Recording…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_M}, capsuleStudy);
    importFindings = add(tr("Import Fi&ndings…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F}, capsuleStudy);
    m_menu->addSeparator();
    QMenu* file = std::exchange(m_menu, m_menu->addMenu(tr("&Export")));
    exports = {add(tr("Report as &PDF…"), {Qt::CTRL | Qt::Key_E}, reporting),
               add(tr("Findings as &CSV…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, reporting),
               add(tr("Study as &JSON…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_J}, reporting),
               add(tr("Marks and Pictures as C&OCO…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, reporting),
               add(tr("Report and Key Images as &DICOM…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D}, reporting),
               add(tr("Report as &FHIR…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Y}, reporting),
               add(tr("&Bundle for Another Library…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N}, capsuleStudy)};
    m_menu = file;
    exportForResearch = add(tr("Export for Researc&h…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_X});
    sendToPacs = add(tr("Send Report &to the PACS…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, reporting);
    setUpPacs = add(tr("PACS &Connection…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_K});
    print = add(tr("P&rint Report…"), {Qt::CTRL | Qt::Key_P}, reporting);
    m_menu->addSeparator();
    deleteStudy = add(tr("&Delete Study…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Delete}, study);
    m_menu->addSeparator();
    showBackups = add(tr("&Backups…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_U});
    showSettings = add(tr("Settin&gs…"), {Qt::CTRL | Qt::Key_Comma});
    quit = add(tr("&Quit"), {Qt::CTRL | Qt::Key_Q});
}

void Actions::addEditAndViewMenus() {
    addMenu(tr("&Edit"));
    undo = add(tr("&Undo"), {Qt::CTRL | Qt::Key_Z});
    redo = add(tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    m_menu->addSeparator();
    editPatient = add(tr("&Patient and Examination"), {Qt::CTRL | Qt::Key_I}, study);
    search = add(tr("&Search the List"), {Qt::CTRL | Qt::Key_F});
    m_menu->addSeparator();
    changeReader = add(tr("Change &Reader…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R});
    readBlind = add(tr("Read &Blind"), {Qt::CTRL | Qt::SHIFT | Qt::Key_B});
    readBlind->setCheckable(true);

    addMenu(tr("&View"));
    showWorklist = add(tr("&Worklist"), {Qt::CTRL | Qt::Key_1});
    readStudy = add(tr("&Read the Study"), {Qt::CTRL | Qt::Key_2}, study);
    showPolyps = add(tr("P&olyps"), {Qt::CTRL | Qt::Key_3});
    showMap = add(tr("&Map"), {Qt::CTRL | Qt::Key_4});
    showReport = add(tr("Re&port"), {Qt::CTRL | Qt::Key_5}, reporting);
    showModels = add(tr("Mo&dels"), {Qt::CTRL | Qt::Key_6});
    m_menu->addSeparator();
    showHistology = add(tr("Awaiting &Histology"), {Qt::CTRL | Qt::Key_H});
    showAudit = add(tr("Polyp &Audit"), {Qt::CTRL | Qt::Key_U});
    m_menu->addSeparator();
    fullScreen = add(tr("&Full Screen"), {Qt::Key_F11});
}

void Actions::addPlaybackMenu() {
    addMenu(tr("&Playback"));
    play = add(tr("&Play or Pause"), {Qt::Key_Space}, reading);
    playBackwards = add(tr("Play &Backwards or Pause"), {Qt::Key_B, Qt::SHIFT | Qt::Key_Space}, reading);
    faster = add(tr("&Faster"), {Qt::Key_Plus, Qt::Key_Equal}, reading);
    slower = add(tr("&Slower"), {Qt::Key_Minus}, reading);
    m_menu->addSeparator();
    stepForwards = addRepeating(tr("&Next Picture"), {Qt::Key_Right}, reading);
    stepBackwards = addRepeating(tr("P&revious Picture"), {Qt::Key_Left}, reading);
    nextFileFrame = addRepeating(tr("Next Frame of the File"), {Qt::SHIFT | Qt::Key_Right}, reading);
    previousFileFrame = addRepeating(tr("Previous Frame of the File"), {Qt::SHIFT | Qt::Key_Left}, reading);
    jumpForwards = addRepeating(tr("100 Frames &On"), {Qt::Key_PageDown}, reading);
    jumpBackwards = addRepeating(tr("100 Frames Bac&k"), {Qt::Key_PageUp}, reading);
    goToStart = add(tr("F&irst Frame"), {Qt::Key_Home}, reading);
    goToEnd = add(tr("&Last Frame"), {Qt::Key_End}, reading);
    goToFrame = add(tr("&Go to Frame…"), {Qt::Key_G}, reading);
    nextUnread = add(tr("Next &Unread Stretch"), {Qt::Key_U}, reading);
    m_menu->addSeparator();
    nextReadingMode = add(tr("Next Way to Read"), {Qt::Key_M}, guided);
    showContext = add(tr("Play the &Context"), {Qt::Key_C}, reading);
    moreSensitive = add(tr("More Sensitive Shortlist"), {Qt::Key_BracketRight, Qt::Key_Period}, guided);
    lessSensitive = add(tr("Less Sensitive Shortlist"), {Qt::Key_BracketLeft, Qt::Key_Comma}, guided);
    m_menu->addSeparator();
    setLandmark << add(tr("First Gastric Image"), {Qt::Key_1}, reading);
    setLandmark << add(tr("First Duodenal Image"), {Qt::Key_2}, reading);
    setLandmark << add(tr("First Caecal Image"), {Qt::Key_3}, reading);
    enterClock = add(tr("En&ter the Capsule's Clock…"), {Qt::CTRL | Qt::Key_T}, reading);
}

void Actions::addPictureMenu() {
    addMenu(tr("Pic&ture"));
    useView << add(tr("&Single View"), {Qt::Key_F5}, reading);
    useView << add(tr("&Dual View"), {Qt::Key_F6}, reading);
    useView << add(tr("&Quad View"), {Qt::Key_F7}, reading);
    useView << add(tr("&Mosaic"), {Qt::Key_F8}, reading);
    nextZoom = add(tr("&Zoom"), {Qt::Key_Z}, reading);
    m_menu->addSeparator();
    brighter = addRepeating(tr("Brighter"), {Qt::CTRL | Qt::Key_Up}, reading);
    darker = addRepeating(tr("Darker"), {Qt::CTRL | Qt::Key_Down}, reading);
    moreContrast = addRepeating(tr("More Contrast"), {Qt::CTRL | Qt::Key_Right}, reading);
    lessContrast = addRepeating(tr("Less Contrast"), {Qt::CTRL | Qt::Key_Left}, reading);
    sharper = add(tr("Sharper"), {Qt::Key_J}, reading);
    softer = add(tr("Softer"), {Qt::SHIFT | Qt::Key_J}, reading);
    enhanceRed = add(tr("&Enhance Red"), {Qt::Key_E}, reading);
    showOriginal = add(tr("&Original or Adjusted"), {Qt::Key_0}, reading);
    m_menu->addSeparator();
    showHeatMap = add(tr("&Heat Map"), {Qt::Key_H}, guided);
    sideBySide = add(tr("Side &by Side…"), {Qt::Key_X}, reading);
    zoomTimelineIn = addRepeating(tr("Zoom Timeline In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, reading);
    zoomTimelineOut = addRepeating(tr("Zoom Timeline Out"), {Qt::CTRL | Qt::Key_Minus}, reading);
}

void Actions::addFindingsMenu() {
    addMenu(tr("F&indings"));
    nextItem = addRepeating(tr("&Next in List"), {Qt::Key_Down}, reading);
    previousItem = addRepeating(tr("&Previous in List"), {Qt::Key_Up}, reading);
    switchList = add(tr("Swi&tch List"), {Qt::Key_T}, reading);
    m_menu->addSeparator();
    accept = add(tr("&Accept Suggestion"), {Qt::Key_A}, guided);
    reject = add(tr("&Reject Suggestion"), {Qt::Key_R}, guided);
    m_menu->addSeparator();
    addFinding = add(tr("New &Finding on This Frame"), {Qt::Key_F}, reading);
    chooseLabel = add(tr("Choose &Label"), {Qt::Key_L}, reading);
    nextGrade = add(tr("Next Bleeding &Potential"), {Qt::Key_P}, reading);
    nextShape = add(tr("Draw Box, Ellipse or Arrow"), {Qt::Key_D}, reading);
    writeNote = add(tr("&Write Note"), {Qt::Key_N}, reading);
    startHere = add(tr("&Start Finding Here"), {Qt::Key_I}, reading);
    endHere = add(tr("&End Finding Here"), {Qt::Key_O}, reading);
    useAsKeyImage = add(tr("Use as &Key Image"), {Qt::Key_K}, reading);
    removeMarks = add(tr("Remove &Marks from This Picture"), {Qt::Key_Backspace}, reading);
    deleteFinding = add(tr("&Delete Finding"), {Qt::Key_Delete}, reading);
    selectListed = add(tr("Select All Listed Findings"), {Qt::CTRL | Qt::Key_A}, reading);
    deselect = add(tr("Desele&ct Finding"), {Qt::Key_Escape}, reading);
    m_menu->addSeparator();
    findSimilar = add(tr("Find Sim&ilar Pictures"), {Qt::Key_S}, guided);
    savePicture = add(tr("Save Finding as Picture…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I}, reading);
    saveClip = add(tr("Save Finding as Clip…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V}, reading);
}

void Actions::addPolypsMenu() {
    addMenu(tr("P&olyps"));
    nextImage = addRepeating(tr("Next Image"), {Qt::Key_Right}, triage);
    previousImage = addRepeating(tr("Previous Image"), {Qt::Key_Left}, triage);
    alsoNextImage = add(tr("Also Select Next Image"), {Qt::SHIFT | Qt::Key_Right}, triage);
    nextPolyp = add(tr("Next Polyp"), {Qt::Key_Down}, triage);
    previousPolyp = add(tr("Previous Polyp"), {Qt::Key_Up}, triage);
    nextInNeed = add(tr("&Next Polyp That Needs Attention"), {Qt::Key_N, Qt::CTRL | Qt::Key_N}, triage);
    fillIn = add(tr("&Record This Polyp"), {Qt::Key_R}, triage);
    backToImage = add(tr("Back to the Image"), {Qt::Key_Escape}, triage);
    m_menu->addSeparator();
    newPolyp = add(tr("New &Polyp from Selected Images"), {Qt::Key_P}, triage);
    QMenu* const polyps = std::exchange(m_menu, m_menu->addMenu(tr("&Add Selected Images to")));
    for (int number = 1; number <= 9; ++number) {
        addToPolyp << add(tr("Polyp &%1").arg(number), {QKeySequence(QString::number(number))}, triage);
    }
    ungroup = add(tr("&No Polyp"), {Qt::Key_0}, triage);
    m_menu = polyps;
    secondPolyp = add(tr("&Second Polyp in This Picture"), {Qt::Key_S}, triage);
    m_menu->addSeparator();
    nextMode = add(tr("Next Light &Mode"), {Qt::Key_M}, triage);
    nextFocus = add(tr("Next &Focus"), {Qt::Key_F}, triage);
    leaveOut = add(tr("&Leave Out of the Vote, or Let Vote"), {Qt::Key_X}, triage);
    showEvidence = add(tr("Show or Hide &Evidence"), {Qt::Key_E}, triage);
    removeBox = add(tr("Remove &Box"), {Qt::Key_Backspace}, triage);
    removeImages = add(tr("Remove Selected &Images"), {Qt::Key_Delete}, triage);
    removePolyp = add(tr("&Delete Polyp"), {Qt::SHIFT | Qt::Key_Delete}, triage);
    m_menu->addSeparator();
    hideVotes = add(tr("&Hide Votes until I Have Called"), {Qt::CTRL | Qt::Key_B});
    hideVotes->setCheckable(true);
}

void Actions::addMapMenu() {
    addMenu(tr("&Map"));
    nextCluster = addRepeating(tr("Next Cluster"), {Qt::Key_Down}, mapping);
    previousCluster = addRepeating(tr("Previous Cluster"), {Qt::Key_Up}, mapping);
    nameCluster = add(tr("&Name Cluster"), {Qt::Key_N}, mapping);
    skipCluster = add(tr("S&kip Cluster in Playback"), {Qt::Key_K}, mapping);
    m_menu->addSeparator();
    nextInGallery = addRepeating(tr("Next Picture"), {Qt::Key_Right}, mapping);
    previousInGallery = addRepeating(tr("Previous Picture"), {Qt::Key_Left}, mapping);
    nextOrder = add(tr("Most Typical or Most Suspicious &First"), {Qt::Key_F}, mapping);
    openFromMap = add(tr("&Open Picture"), {Qt::Key_O}, mapping);
    findSimilarOnMap = add(tr("Find &Similar"), {Qt::Key_S}, mapping);
    tagSelection = add(tr("&Tag Selection"), {Qt::Key_T}, mapping);
    clearSelection = add(tr("Clear Selection"), {Qt::Key_Escape}, mapping);
    m_menu->addSeparator();
    nextColouring = add(tr("Next &Colouring"), {Qt::Key_C}, mapping);
    switchDimensions = add(tr("2D or 3&D"), {Qt::Key_D}, mapping);
    zoomMapIn = addRepeating(tr("Zoom In"), {Qt::Key_Plus, Qt::Key_Equal}, mapping);
    zoomMapOut = addRepeating(tr("Zoom Out"), {Qt::Key_Minus}, mapping);
    fitMap = add(tr("Whole Map"), {Qt::Key_0, Qt::Key_Home}, mapping);
    m_menu->addSeparator();
    saveMap = add(tr("Save Map as &Picture…"), {Qt::Key_P}, mapping);
    reportMap = add(tr("Put in the &Report, or Take Out"), {Qt::Key_R}, mapping);
}

void Actions::addReportAndHelpMenus() {
    addMenu(tr("&Report"));
    draftSummary = add(tr("&Draft Summary"), {Qt::CTRL | Qt::Key_D}, reporting);
    sign = add(tr("&Sign…"), {Qt::CTRL | Qt::Key_G}, reporting);
    m_menu->addSeparator();
    compareReaders = add(tr("&Compare Readers…"), {Qt::CTRL | Qt::Key_M}, reporting);
    showHistory = add(tr("&Versions and Edits…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H}, reporting);
    editLetterhead = add(tr("Clinic, &Logo and Paper…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_T});

    addMenu(tr("&Analysis"));
    analyse = add(tr("&Analyse or Resume"), {Qt::CTRL | Qt::Key_R});
    cancelAnalysis = add(tr("&Cancel Analysis"), {Qt::CTRL | Qt::Key_Period});
    m_menu->addSeparator();
    addModel = add(tr("Add a &Model…"), {Qt::Key_Insert}, modelling);
    useModel = add(tr("Make the Model the &Default"), {Qt::Key_D}, modelling);
    analyseAgain = add(tr("Analyse the &Open Study with the Model"), {Qt::Key_A}, modelling);
    removeModel = add(tr("&Remove the Model…"), {Qt::Key_Delete}, modelling);
    startTuning = add(tr("Start, Cancel or Resume &Fine-Tuning"), {Qt::Key_F}, modelling);
    adoptModel = add(tr("Adopt the &New Model"), {Qt::Key_N}, modelling);

    addMenu(tr("&Help"));
    showKeys = add(tr("&Keys"), {Qt::Key_F1});
    about = add(tr("&About Enteron"), {Qt::SHIFT | Qt::Key_F1});
}

} // namespace enteron
