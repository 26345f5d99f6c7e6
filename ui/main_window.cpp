#include "ui/main_window.h"

#include "media/still_image.h"
#include "ui/common/message_bar.h"
#include "ui/common/widgets.h"
#include "ui/desktop/backups_dialog.h"
#include "ui/desktop/recent_studies.h"
#include "ui/desktop/settings_dialog.h"
#include "ui/exchange/exchange_commands.h"
#include "ui/file_dialogs.h"
#include "ui/help_dialogs.h"
#include "ui/map/map_page.h"
#include "ui/models/models_page.h"
#include "ui/polyps/polyps_page.h"
#include "ui/reader/reader_page.h"
#include "ui/report/report_commands.h"
#include "ui/report/report_page.h"
#include "ui/status_bar.h"
#include "ui/top_bar.h"
#include "ui/worklist/worklist_page.h"

#include <QDropEvent>
#include <QMimeData>

namespace enteron {
namespace {

QStringList localFiles(const QMimeData& dropped) {
    QStringList paths;
    for (const QUrl& url : dropped.urls()) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(const QString& libraryFolder, const ModelChoice& model, const QStringList& files,
                       const QString& reader)
    : m_workspace(libraryFolder, model), m_actions(*menuBar()), m_topBar(new TopBar(m_workspace, m_actions)),
      m_statusBar(new StatusBar(m_workspace, m_actions)) {
    setWindowTitle("Enteron");
    setAcceptDrops(true);
    resize(1366, 768);
    setStatusBar(m_statusBar);
    new FileDialogs(*this, m_workspace, m_actions);
    new ExchangeCommands(*this, m_workspace, m_actions);

    auto* messages = new MessageBar;
    auto* centre = new QWidget;
    auto* column = makeLayout<QVBoxLayout>(centre, 0, 0);
    column->addWidget(m_topBar);
    column->addWidget(messages);
    column->addWidget(m_pages, 1);
    setCentralWidget(centre);
    addPage(Worklist, new WorklistPage(m_workspace, m_actions));

    auto* polyps = new PolypsPage(m_workspace, m_actions);
    addPage(Polyps, polyps);
    auto* map = new MapPage(m_workspace, m_actions);
    addPage(Map, map);
    addPage(Models, new ModelsPage(m_workspace, m_actions));
    connect(map, &MapPage::frameChosen, this, &MainWindow::showFrame);
    connect(map, &MapPage::polypChosen, polyps,
            [polyps](StudyId study, const QString& polyp) { polyps->openPolyp(study, polyp, false); });
    connect(new ReportCommands(*this, m_workspace, m_actions), &ReportCommands::frameChosen, this,
            &MainWindow::showFrame);
    connect(&m_topBar->tabs(), &QTabBar::currentChanged, this, &MainWindow::showPage);

    connectActions();
    connect(m_actions.backToImage, &QAction::triggered, messages, &MessageBar::dismiss);
    connect(&m_workspace, &Workspace::problem, messages, &MessageBar::add);
    connect(m_actions.deselect, &QAction::triggered, messages, &MessageBar::dismiss);
    connect(&m_workspace, &Workspace::studyOpened, this, &MainWindow::addStudyPages);
    connect(&m_workspace, &Workspace::studyClosing, this, &MainWindow::removeStudyPages);
    connect(&m_workspace, &Workspace::studyClosed, this, &MainWindow::showStudyState);
    connect(&m_workspace, &Workspace::readingRequested, this, &MainWindow::showReading);
    showStudyState();
    showPage(Worklist);
    m_workspace.start(files, reader);
}

MainWindow::~MainWindow() {
    m_workspace.closeStudy();
    // These refer to the workspace, so they go first.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete findChild<ExchangeCommands*>();
    delete m_statusBar;
    delete centralWidget();
}

void MainWindow::connectActions() {
    const auto on = [this](const QAction* action, auto work) { connect(action, &QAction::triggered, this, work); };
    on(m_actions.openPractice, [this] { m_workspace.importPractice(); });
    on(m_actions.quit, &QWidget::close);
    on(m_actions.undo, [this] { m_workspace.study()->undo(); });
    on(m_actions.redo, [this] { m_workspace.study()->redo(); });
    on(m_actions.editPatient, [this] {
        showPage(Worklist);
        findChild<WorklistPage*>()->focusPatientName();
    });
    on(m_actions.showWorklist, [this] { showPage(Worklist); });
    for (const QAction* action : {m_actions.showPolyps, m_actions.showHistology, m_actions.showAudit}) {
        on(action, [this] { showPage(Polyps); });
    }
    on(m_actions.showPolyps, [this] { findChild<PolypsPage*>()->showExamination(); });
    on(m_actions.readStudy, [this] { m_workspace.open(m_workspace.study()->id(), Workspace::Purpose::Read); });
    on(m_actions.showModels, [this] { showPage(Models); });
    on(m_actions.showMap, [this] { showPage(Map); });
    for (const QAction* action : {m_actions.showReport, m_actions.draftSummary, m_actions.sign}) {
        on(action, [this] { showPage(Report); });
    }
    on(m_actions.fullScreen, &MainWindow::toggleFullScreen);
    on(m_actions.showSettings, [this] {
        auto* dialog = new SettingsDialog(m_actions, m_workspace.store().folder(), this);
        connect(dialog, &SettingsDialog::lookChanged, this, &MainWindow::lookChanged);
        dialog->open();
    });
    on(m_actions.showBackups, [this] {
        auto* dialog = new BackupsDialog(m_workspace, this);
        connect(dialog, &BackupsDialog::restoreRequested, this, &MainWindow::restoreRequested);
        dialog->open();
    });
    listRecentStudies(*m_actions.recent, m_workspace);
    on(m_actions.showKeys, [this] { showKeys(*menuBar()); });
    on(m_actions.about, [this] { showAbout(this); });
}

void MainWindow::addPage(Page page, QWidget* widget) {
    m_page.at(page) = widget;
    m_pages->addWidget(widget);
}

void MainWindow::addStudyPages() {
    OpenStudy& study = *m_workspace.study();
    if (study.study().kind == StudyKind::Capsule) {
        addPage(Reader, new ReaderPage(m_workspace, m_actions));
    }
    if (!study.isBlind()) {
        addPage(Report, new ReportPage(m_workspace, m_actions));
    }
    connect(&study, &OpenStudy::readingChanged, this, &MainWindow::showStudyState);
    showStudyState();
}

void MainWindow::removeStudyPages() {
    showPage(Worklist);
    delete std::exchange(m_page[Report], nullptr);
    delete std::exchange(m_page[Reader], nullptr);
}

void MainWindow::showPage(int page) {
    if (QWidget* widget = m_page.at(page)) {
        m_topBar->tabs().setCurrentIndex(page);
        m_pages->setCurrentWidget(widget);
        m_actions.reading->setEnabled(page == Reader);
        m_actions.guided->setEnabled(page == Reader && !m_workspace.study()->isBlind());
        m_actions.mapping->setEnabled(page == Map);
        m_actions.modelling->setEnabled(page == Models);
        widget->setFocus();
    }
}

void MainWindow::showReading() {
    showPage(m_page[Reader] != nullptr ? Reader : Polyps);
    if (m_page[Reader] == nullptr) {
        findChild<PolypsPage*>()->showExamination();
    }
}

void MainWindow::showStudyState() {
    const OpenStudy* study = m_workspace.study();
    const bool isOpen = study != nullptr;
    m_topBar->tabs().setTabEnabled(Reader, m_page[Reader] != nullptr);
    m_topBar->tabs().setTabEnabled(Report, m_page[Report] != nullptr);
    m_actions.capsuleStudy->setEnabled(m_page[Reader] != nullptr);
    m_actions.reporting->setEnabled(m_page[Report] != nullptr);
    m_actions.study->setEnabled(isOpen);
    m_actions.undo->setEnabled(isOpen && study->canUndo());
    m_actions.redo->setEnabled(isOpen && study->canRedo());
}

void MainWindow::showFrame(int frame) {
    showPage(Reader);
    findChild<ReaderPage*>()->player().jumpTo(frame);
}

void MainWindow::toggleFullScreen() {
    // The patient's name and any problem stay in view.
    const bool leaves = isFullScreen();
    menuBar()->setVisible(leaves);
    setWindowState(leaves ? m_stateBeforeFullScreen : (m_stateBeforeFullScreen = windowState()) | Qt::WindowFullScreen);
}

bool MainWindow::focusNextPrevChild(bool next) {
    // Qt would stop at each page too, whose focus proxy then cuts off the controls that come before it.
    const auto step = next ? &QWidget::nextInFocusChain : &QWidget::previousInFocusChain;
    const QWidget* start = focusWidget() != nullptr ? focusWidget() : this;
    for (QWidget* widget = (start->*step)(); widget != start; widget = (widget->*step)()) {
        if (widget->focusProxy() == nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->isVisible() &&
            widget->isEnabled() && widget->window() == this) {
            widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    // Never as a move, after which the file manager would delete the recording.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localFiles(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QStringList paths = localFiles(*event->mimeData());
    if (m_topBar->tabs().currentIndex() != Polyps) {
        m_workspace.importFiles(paths);
    } else if (paths.size() == 1 && QFileInfo(paths.front()).isFile() && !isStill(paths.front())) {
        m_workspace.openVideo(paths.front());
    } else {
        m_workspace.findStills(paths);
    }
}

} // namespace enteron
