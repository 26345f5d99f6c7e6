#include "ui/file_dialogs.h"

#include "ui/polyps/capture_dialog.h"
#include "ui/polyps/examinations_dialog.h"

namespace enteron {
namespace {

QString videoFilters() {
    return FileDialogs::tr("Videos (*.mp4 *.m4v *.mov *.avi *.mpg *.mpeg *.ts *.wmv *.mkv *.webm);;All files (*)");
}

} // namespace

FileDialogs::FileDialogs(QWidget& window, Workspace& workspace, const Actions& actions)
    : QObject(&window), m_window(window), m_workspace(workspace) {
    connect(actions.openVideo, &QAction::triggered, this, [this] { askForRecordings(QFileDialog::ExistingFiles); });
    connect(actions.openFolder, &QAction::triggered, this, [this] { askForRecordings(QFileDialog::Directory); });
    connect(actions.importStills, &QAction::triggered, this, [this] { askForStills(QFileDialog::ExistingFiles); });
    connect(actions.importStillFolder, &QAction::triggered, this, [this] { askForStills(QFileDialog::Directory); });
    connect(actions.captureStills, &QAction::triggered, this, &FileDialogs::askForVideoToCapture);
    connect(&workspace, &Workspace::videoOpened, this, &FileDialogs::capture);
    connect(&workspace, &Workspace::stillsProposed, this, &FileDialogs::confirmExaminations);
    connect(actions.exportPdf, &QAction::triggered, this, [this] { askForExport(ExportFormat::Pdf); });
    connect(actions.exportCsv, &QAction::triggered, this, [this] { askForExport(ExportFormat::Csv); });
    connect(actions.exportJson, &QAction::triggered, this, [this] { askForExport(ExportFormat::Json); });
}

QFileDialog* FileDialogs::makeDialog(const QString& title, const QString& filters) {
    auto* dialog = new QFileDialog(&m_window, title, {}, filters);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

void FileDialogs::askForRecordings(QFileDialog::FileMode mode) {
    QFileDialog* dialog = mode == QFileDialog::Directory ? makeDialog(tr("Open a Folder of Frames"), {})
                                                         : makeDialog(tr("Open Capsule Videos"), videoFilters());
    dialog->setFileMode(mode);
    connect(dialog, &QFileDialog::filesSelected, &m_workspace, &Workspace::importFiles);
    dialog->open();
}

void FileDialogs::askForStills(QFileDialog::FileMode mode) {
    const QString filters = tr("Images (*.jpg *.jpeg *.png *.bmp *.tif *.tiff *.webp);;All files (*)");
    QFileDialog* dialog = makeDialog(tr("Import Polyp Stills"), mode == QFileDialog::Directory ? QString() : filters);
    dialog->setFileMode(mode);
    connect(dialog, &QFileDialog::filesSelected, &m_workspace, &Workspace::findStills);
    dialog->open();
}

void FileDialogs::askForVideoToCapture() {
    QFileDialog* dialog = makeDialog(tr("Open a Colonoscopy Video"), videoFilters());
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, &m_workspace, &Workspace::openVideo);
    dialog->open();
}

void FileDialogs::capture(const QString& path, const std::shared_ptr<FrameSource>& source) {
    auto* dialog = new CaptureDialog(path, source, &m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (const std::vector<IncomingStill> stills = dialog->stills(); !stills.empty()) {
            confirmExaminations({stills});
        }
    });
    dialog->open();
}

void FileDialogs::confirmExaminations(const std::vector<ProposedExamination>& proposal) {
    const OpenStudy* open = m_workspace.study();
    const bool isColonoscopy = open != nullptr && open->study().kind == StudyKind::Colonoscopy;
    auto* dialog = new ExaminationsDialog(
        proposal, isColonoscopy ? open->reading().details.patient.caption() : QString(), &m_window);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, named = isColonoscopy ? std::optional(open->id()) : std::nullopt] {
                m_workspace.importStills(dialog->examinations(),
                                         dialog->addsToOpenExamination() ? named : std::nullopt);
            });
    dialog->open();
}

void FileDialogs::askForExport(ExportFormat format) {
    const QString suffix = suffixOf(format);
    QFileDialog* dialog = makeDialog(tr("Export"), tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(QString("study-%1.%2").arg(m_workspace.study()->id()).arg(suffix));
    // An import that ends meanwhile opens another patient, whose report must not go under this name.
    connect(&m_workspace, &Workspace::studyClosing, dialog, &QDialog::reject);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, format](const QString& path) { m_workspace.exportOpenStudy(format, path); });
    dialog->open();
}

} // namespace enteron
