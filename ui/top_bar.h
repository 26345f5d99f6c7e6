#pragma once

#include "ui/actions.h"
#include "ui/workspace/workspace.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>

namespace enteron {

/// Above every page: the pages' tabs, the patient, and who is reading. It asks for the reader and changes them.
class TopBar : public QFrame {
    Q_OBJECT

public:
    TopBar(Workspace& workspace, const Actions& actions);

    [[nodiscard]] QTabBar& tabs() const { return *m_tabs; }

private:
    void askForReader(const std::vector<Reader>& known);
    void toggleBlind();
    void showReader();
    void showPatient();

    Workspace& m_workspace;
    const Actions& m_actions;
    QTabBar* m_tabs = new QTabBar;
    QLabel* m_patient;
    QPushButton* m_reader;
};

} // namespace enteron
