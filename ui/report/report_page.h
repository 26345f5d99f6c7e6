#pragma once

#include "ui/actions.h"
#include "ui/report/report_preview.h"
#include "ui/workspace/workspace.h"

#include <QLabel>

namespace enteron {

/// The report as it will be exported, beside the fields that the reader writes.
class ReportPage : public QWidget {
    Q_OBJECT

public:
    ReportPage(Workspace& workspace, const Actions& actions);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeFooter(const Actions& actions);
    void reload();

    Workspace& m_workspace;
    ReportPreview* m_preview = new ReportPreview;
    /// Keeps a running analysis from reloading the preview several times a second.
    QTimer m_analysisDelay;
    QLabel* m_state;
    /// Changes that came while the preview was loading count as one.
    int m_reloadsWanted = 0;
};

} // namespace enteron
