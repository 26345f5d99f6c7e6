#include "ui/file_dialogs.h"

#include "ui/common/widgets.h"
#include "ui/polyps/capture_dialog.h"
#include "ui/polyps/examinations_dialog.h"

namespace enteron {
namespace {

/// DICOM files often have no suffix, so all files show at first.
QString videoFilters() {
    return FileDialogs::tr("All files (*);;Videos (*.mp4 *.m4v *.mov *.avi *.mpg *.mpeg *.ts *.wmv *.mkv "
                           "*.webm);;DICOM (*.dcm DICOMDIR);;Bundles (*.enteron)");
}

} // namespace

void askWhereToSave(QWidget& parent, Workspace& workspace, const QString& name,
                    const std::function<void(Library&, const QString&)>& write) {
    const QString suffix = QFileInfo(name).suffix();
    auto* dialog = new QFileDialog(&parent, identifyingNotice().chopped(1), {},
                                   suffix.isEmpty() ? QString()
                                                    : FileDialogs::tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(name);
    QObject::connect(&workspace, &Workspace::studyClosing, dialog, &QDialog::reject);
    QObject::connect(dialog, &QFileDialog::fileSelected, &workspace,
                     [&workspace, write](const QString& path) { workspace.save(path, write); });
    dialog->open();
}

FileDialogs::FileDialogs(QWidget& window, Workspace& workspace, const Actions& actions)
    : QObject(&window), m_window(window), m_workspace(workspace) {
    connect(actions.openVideo, &QAction::triggered, this, [this] { askForRecordings(QFileDialog::ExistingFiles); });
    connect(actions.openFolder, &QAction::triggered, this, [this] { askForRecordings(QFileDialog::Directory); });
    connect(actions.importStills, &QAction::triggered, this, [this] { askForStills(QFileDialog::ExistingFiles); });
    connect(actions.importStillFolder, &QAction::triggered, this, [this] { askForStills(QFileDialog::Directory); });
    connect(actions.captureStills, &QAction::triggered, this, &FileDialogs::askForVideoToCapture);
    connect(&workspace, &Workspace::videoOpened, this, &FileDialogs::capture);
    connect(&workspace, &Workspace::stillsProposed, this, &FileDialogs::confirmExaminations);
    connect(actions.importFindings, &QAction::triggered, this, &FileDialogs::askForFindings);
    connect(actions.locateRecording, &QAction::triggered, this, &FileDialogs::askForMovedRecording);
    connect(actions.deleteStudy, &QAction::triggered, this, &FileDialogs::askToDelete);
}

QFileDialog* FileDialogs::makeDialog(const QString& title, const QString& filters) {
    auto* dialog = new QFileDialog(&m_window, title, {}, filters);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

void FileDialogs::askForRecordings(QFileDialog::FileMode mode) {
    QFileDialog* dialog = mode == QFileDialog::Directory
                              ? makeDialog(tr("Open a Folder of Frames or DICOM Files"), {})
                              : makeDialog(tr("Open Capsule Videos, DICOM Files or Bundles"), videoFilters());
    dialog->setFileMode(mode);
    if (const std::vector<WorklistEntry>& newestFirst = m_workspace.worklist();
        !newestFirst.empty() && !newestFirst.front().study.recording.synthetic) {
        dialog->setDirectory(QFileInfo(newestFirst.front().study.recording.path).dir());
    }
    connect(dialog, &QFileDialog::filesSelected, this,
            [this](const QStringList& paths) { m_workspace.importFiles(paths); });
    dialog->open();
}

void FileDialogs::askForStills(QFileDialog::FileMode mode) {
    const QString filters = tr("Images (*.jpg *.jpeg *.png *.bmp *.tif *.tiff *.webp *.dcm);;All files (*)");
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

void FileDialogs::askForFindings() {
    QFileDialog* dialog = makeDialog(
        tr("Import Findings"), tr("CSV, JSON, COCO or bundles (*.csv *.tsv *.txt *.json *.enteron);;All files (*)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(&m_workspace, &Workspace::studyClosing, dialog, &QDialog::reject);
    connect(dialog, &QFileDialog::fileSelected, &m_workspace, &Workspace::importFindings);
    dialog->open();
}

void FileDialogs::askForMovedRecording() {
    QFileDialog* dialog = makeDialog(tr("Locate the Video, or Any Frame of the Folder"), {});
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(&m_workspace, &Workspace::studyClosing, dialog, &QDialog::reject);
    connect(dialog, &QFileDialog::fileSelected, &m_workspace, &Workspace::relinkOpenStudy);
    dialog->open();
}

void FileDialogs::askToDelete() {
    const OpenStudy& open = *m_workspace.study();
    const Study& study = open.study();
    const QString name = study.kind == StudyKind::Capsule ? study.recording.displayName() : tr("Colonoscopy stills");
    QString detail = tr("Its findings, pictures, analysis and log are removed from the library for good. The files "
                        "that it was imported from stay where they are.");
    if (study.signedVersion > 0) {
        detail += "\n\n" + tr("Its signed report is removed too.");
    }
    askFirst(&m_window, open, tr("Delete the study of %1 (%2)?").arg(open.reading().details.patient.caption(), name),
             detail, tr("&Delete"), [this] { m_workspace.deleteOpenStudy(); });
}

} // namespace enteron
