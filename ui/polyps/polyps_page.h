#pragma once

#include "ui/polyps/audit_view.h"
#include "ui/polyps/examination_view.h"
#include "ui/polyps/histology_view.h"
#include "ui/workspace/workspace.h"

#include <QStackedWidget>
#include <QTabWidget>

namespace enteron {

/// The open colonoscopy, beside what concerns all of them: awaited histology and the audit.
class PolypsPage : public QTabWidget {
    Q_OBJECT

public:
    PolypsPage(Workspace& workspace, const Actions& actions);

    void showExamination();
    /// Opens its examination, with the keyboard in its histology if that is asked for.
    void openPolyp(StudyId study, const QString& polyp, bool forHistology);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addExamination();
    void loadLibraryViews();

    Workspace& m_workspace;
    const Actions& m_actions;
    QStackedWidget* m_examinationOrHint = new QStackedWidget;
    ExaminationView* m_examination = nullptr;
    HistologyView* m_histology = new HistologyView;
    AuditView* m_audit = new AuditView;
    /// Chosen, while its study opens.
    QString m_awaitedPolyp;
    bool m_forHistology = false;
};

} // namespace enteron
