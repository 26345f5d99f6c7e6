#include "ui/main_window.h"

#include "ui/common/message_bar.h"
#include "ui/common/widgets.h"
#include "ui/file_dialogs.h"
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
    m_pages->addWidget(new WorklistPage(m_workspace, m_actions));

    connectActions();
    connect(&m_workspace, &Workspace::problem, messages, &MessageBar::add);
    connect(m_actions.deselect, &QAction::triggered, messages, &MessageBar::dismiss);
    connect(&m_workspace, &Workspace::studyOpened, this, &MainWindow::addStudyPages);
    connect(&m_workspace, &Workspace::studyClosing, this, &MainWindow::removeStudyPages);
    connect(&m_workspace, &Workspace::readingRequested, this, [this] { showPage(Reader); });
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
    on(m_actions.showReader, [this] { m_workspace.open(m_workspace.study()->id(), Workspace::Purpose::Read); });
    on(m_actions.showReport, [this] { showPage(Report); });
    on(m_actions.about, &MainWindow::showAbout);
}

void MainWindow::addStudyPages() {
    OpenStudy& study = *m_workspace.study();
    auto* reader = new ReaderPage(study, m_actions);
    m_pages->insertWidget(Reader, reader);
    m_pages->insertWidget(Report, new ReportPage(m_workspace, m_actions));
    connect(reader, &ReaderPage::notice, m_statusBar, &StatusBar::showNotice);
    connect(&study, &OpenStudy::readingChanged, this, &MainWindow::showStudyState);
    showStudyState();
}

void MainWindow::removeStudyPages() {
    showPage(Worklist);
    delete m_pages->widget(Report);
    delete m_pages->widget(Reader);
}

void MainWindow::showPage(int page) {
    m_tabs->setCurrentIndex(page);
    m_pages->setCurrentIndex(page);
    m_actions.reading->setEnabled(page == Reader);
    m_pages->currentWidget()->setFocus();
}

void MainWindow::showStudyState() {
    const OpenStudy* study = m_workspace.study();
    const bool isOpen = study != nullptr;
    m_tabs->setTabEnabled(Reader, isOpen);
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
        tr("Its model was trained on Kvasir-Capsule (Smedsrud et al.), SEE-AI (Yokote et al.) and "
           "Capsule Vision 2024 (Handa et al.). What it says is a suggestion; only the reader makes a finding."));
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
    m_workspace.importFiles(localFiles(*event->mimeData()));
}

} // namespace enteron
