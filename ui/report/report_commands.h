#pragma once

#include "ui/actions.h"
#include "ui/workspace/workspace.h"

#include <QWidget>

namespace enteron {

/// Carries out the Report menu and printing, from any page.
class ReportCommands : public QObject {
    Q_OBJECT

public:
    ReportCommands(QWidget& window, Workspace& workspace, const Actions& actions);

Q_SIGNALS:
    void frameChosen(int frame);

private:
    /// With all typing stored first. `work` does not run if another study has been opened meanwhile.
    void withReport(void (ReportCommands::*work)(const ReportContent&));
    void draftSummary();
    void askToSign(const ReportContent& content);
    void print(const ReportContent& content);
    void compareReaders();
    void showHistory();
    void editLetterhead();

    QWidget& m_window;
    Workspace& m_workspace;
};

} // namespace enteron
