#pragma once

#include "ui/actions.h"
#include "ui/workspace/workspace.h"

#include <QLabel>
#include <QPushButton>
#include <QStatusBar>

namespace enteron {

/// The analysis's progress, passing news, and the research-use notice. It carries out the Analysis menu.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Workspace& workspace, const Actions& actions);

    void showNotice(const QString& text);

private:
    void showAnalysis();
    /// The open study's analysis if it is queued, else the running one.
    [[nodiscard]] std::optional<StudyId> cancellable() const;

    Workspace& m_workspace;
    const Actions& m_actions;
    QLabel* m_analysis;
    QPushButton* m_cancel;
    QPushButton* m_resume;
    QLabel* m_notice;
    QTimer m_noticeLife;
};

} // namespace enteron
