#pragma once

#include "ui/actions.h"
#include "ui/workspace/workspace.h"

#include <QFileDialog>

namespace enteron {

/// Asks for a file like `name`, and has `write` fill it in order with the edits. The question is withdrawn if the study
/// closes, as another patient's data must not go under this name.
void askWhereToSave(QWidget& parent, Workspace& workspace, const QString& name,
                    const std::function<void(Library&, const QString& path)>& write);

/// Carries out the File menu's commands that ask first.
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
    void askForFindings();
    void askForMovedRecording();
    void askToDelete();

    QWidget& m_window;
    Workspace& m_workspace;
};

} // namespace enteron
