#pragma once

#include "ui/actions.h"
#include "ui/worklist/worklist_model.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTableView>

namespace enteron {

/// The library's studies, beside the details of the selected one.
class WorklistPage : public QStackedWidget {
    Q_OBJECT

public:
    WorklistPage(Workspace& workspace, const Actions& actions);

    void focusPatientName();

private:
    QWidget* makeList();
    void showDetails();
    void selectOpenStudy();

    Workspace& m_workspace;
    const Actions& m_actions;
    WorklistModel* m_model;
    QTableView* m_table = new QTableView;
    QHBoxLayout* m_row = nullptr;
    QWidget* m_details = nullptr;
};

} // namespace enteron
