#include "ui/file_dialogs.h"

namespace enteron {

FileDialogs::FileDialogs(QWidget& window, Workspace& workspace, const Actions& actions)
    : QObject(&window), m_window(window), m_workspace(workspace) {
    connect(actions.openVideo, &QAction::triggered, this, [this] { askForRecordings(QFileDialog::ExistingFiles); });
    connect(actions.openFolder, &QAction::triggered, this, [this] { askForRecordings(QFileDialog::Directory); });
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
    QFileDialog* dialog =
        mode == QFileDialog::Directory
            ? makeDialog(tr("Open a Folder of Frames"), {})
            : makeDialog(tr("Open Capsule Videos"),
                         tr("Videos (*.mp4 *.m4v *.mov *.avi *.mpg *.mpeg *.ts *.wmv *.mkv *.webm);;All files (*)"));
    dialog->setFileMode(mode);
    connect(dialog, &QFileDialog::filesSelected, &m_workspace, &Workspace::importFiles);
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
