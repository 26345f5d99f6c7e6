#include "ui/main_window.h"

#include "media/still_image.h"
#include "ui/common/message_bar.h"
#include "ui/common/widgets.h"
#include "ui/file_dialogs.h"
#include "ui/polyps/polyps_page.h"
#include "ui/reader/reader_page.h"
#include "ui/report/report_page.h"
#include "ui/status_bar.h"
#include "ui/worklist/worklist_page.h"

#include <QDropEvent>
#include <QMessageBox>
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

MainWindow::MainWindow(const QString& libraryFolder, const ModelChoice& model, const QStringList& files)
    : m_workspace(libraryFolder, model), m_actions(*menuBar()), m_patient(plainLabel()),
      m_statusBar(new StatusBar(m_workspace, m_actions)) {
    setWindowTitle("Enteron");
    setAcceptDrops(true);
    resize(1366, 768);
    setStatusBar(m_statusBar);
    new FileDialogs(*this, m_workspace, m_actions);

    auto* messages = new MessageBar;
    auto* centre = new QWidget;
    auto* column = makeLayout<QVBoxLayout>(centre, 0, 0);
    column->addWidget(makeTopBar());
    column->addWidget(messages);
    column->addWidget(m_pages, 1);
    setCentralWidget(centre);
    addPage(Worklist, new WorklistPage(m_workspace, m_actions));

    addPage(Polyps, new PolypsPage(m_workspace, m_actions));

    connectActions();
    connect(m_actions.backToImage, &QAction::triggered, messages, &MessageBar::dismiss);
    connect(&m_workspace, &Workspace::problem, messages, &MessageBar::add);
    connect(m_actions.deselect, &QAction::triggered, messages, &MessageBar::dismiss);
    connect(&m_workspace, &Workspace::studyOpened, this, &MainWindow::addStudyPages);
    connect(&m_workspace, &Workspace::studyClosing, this, &MainWindow::removeStudyPages);
    connect(&m_workspace, &Workspace::readingRequested, this, &MainWindow::showReading);
    showStudyState();
    showPage(Worklist);
    m_workspace.start(files);
}

MainWindow::~MainWindow() {
    m_workspace.closeStudy();
    // These refer to the workspace, so they go first.
    delete m_statusBar;
    delete centralWidget();
}

QWidget* MainWindow::makeTopBar() {
    m_tabs->addTab(tr("Worklist"));
    m_tabs->addTab(tr("Reader"));
    m_tabs->addTab(tr("Polyps"));
    m_tabs->addTab(tr("Report"));
    m_tabs->setDrawBase(false);
    m_tabs->setFocusPolicy(Qt::NoFocus);
    connect(m_tabs, &QTabBar::currentChanged, this, &MainWindow::showPage);
    m_patient->setObjectName("patientBanner");
    m_patient->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_patient->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* bar = new QFrame;
    bar->setObjectName("topBar");
    auto* row = makeLayout<QHBoxLayout>(bar, 0, 6);
    row->setContentsMargins(2, 0, 8, 0);
    row->addWidget(m_tabs);
    row->addWidget(m_patient, 1);
    QPushButton* edit = buttonFor(m_actions.editPatient, tr("Edit"), "link");
    connect(m_actions.editPatient, &QAction::enabledChanged, edit, &QWidget::setVisible);
    row->addWidget(edit);
    edit->hide();
    return bar;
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
    on(m_actions.showReport, [this] { showPage(Report); });
    on(m_actions.about, &MainWindow::showAbout);
}

void MainWindow::addPage(Page page, QWidget* widget) {
    m_page.at(page) = widget;
    m_pages->addWidget(widget);
}

void MainWindow::addStudyPages() {
    OpenStudy& study = *m_workspace.study();
    if (study.study().kind == StudyKind::Capsule) {
        auto* reader = new ReaderPage(study, m_actions);
        connect(reader, &ReaderPage::notice, m_statusBar, &StatusBar::showNotice);
        addPage(Reader, reader);
    }
    addPage(Report, new ReportPage(m_workspace, m_actions));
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
        m_tabs->setCurrentIndex(page);
        m_pages->setCurrentWidget(widget);
        m_actions.reading->setEnabled(page == Reader);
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
    m_tabs->setTabEnabled(Reader, m_page[Reader] != nullptr);
    m_tabs->setTabEnabled(Report, isOpen);
    m_actions.study->setEnabled(isOpen);
    m_actions.undo->setEnabled(isOpen && study->canUndo());
    m_actions.redo->setEnabled(isOpen && study->canRedo());
    if (isOpen) {
        const Patient& patient = study->reading().details.patient;
        m_patient->setText(patient.caption());
        setRole(m_patient, patient.isIdentified() ? "heading" : "warning");
    }
}

void MainWindow::showAbout() {
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Enteron"),
                                tr("Enteron %1").arg(QCoreApplication::applicationVersion()), QMessageBox::Ok, this);
    box->setInformativeText(
        researchUseNotice() + "\n\n" +
        tr("Its capsule model was trained on Kvasir-Capsule (Smedsrud et al.), SEE-AI (Yokote et al.) and "
           "Capsule Vision 2024 (Handa et al.), and its polyp model on data of Mesejo et al. and BKAI-IGH (Ngoc Lan et "
           "al.). "
           "What they say is a suggestion; only the reader makes a finding."));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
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
    if (m_tabs->currentIndex() != Polyps) {
        m_workspace.importFiles(paths);
    } else if (paths.size() == 1 && QFileInfo(paths.front()).isFile() && !hasImageSuffix(paths.front())) {
        m_workspace.openVideo(paths.front());
    } else {
        m_workspace.findStills(paths);
    }
}

} // namespace enteron
