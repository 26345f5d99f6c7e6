#pragma once

#include "ui/actions.h"
#include "ui/workspace/workspace.h"

#include <QFileDialog>

namespace enteron {

/// Carries out the File menu's commands that ask for a file.
class FileDialogs : public QObject {
    Q_OBJECT

public:
    FileDialogs(QWidget& window, Workspace& workspace, const Actions& actions);

private:
    QFileDialog* makeDialog(const QString& title, const QString& filters);
    void askForRecordings(QFileDialog::FileMode mode);
    void askForStills(QFileDialog::FileMode mode);
    void askForVideoToCapture();
    void capture(const QString& path, const std::shared_ptr<FrameSource>& source);
    void confirmExaminations(const std::vector<ProposedExamination>& proposal);
    void askForExport(ExportFormat format);

    QWidget& m_window;
    Workspace& m_workspace;
};

} // namespace enteron
