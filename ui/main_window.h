#pragma once

#include "ui/actions.h"
#include "ui/workspace/workspace.h"

#include <QLabel>
#include <QMainWindow>
#include <QStackedWidget>
#include <QTabBar>

namespace enteron {

class StatusBar;

/// Holds the pages under one bar that names the patient.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const QString& libraryFolder, const ModelChoice& model, const QStringList& files = {});
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum Page : std::uint8_t { Worklist, Reader, Polyps, Report };

    QWidget* makeTopBar();
    void connectActions();
    void addStudyPages();
    void removeStudyPages();
    void addPage(Page page, QWidget* widget);
    void showPage(int page);
    void showReading();
    void showStudyState();
    void showAbout();

    Workspace m_workspace;
    Actions m_actions;
    QTabBar* m_tabs = new QTabBar;
    QLabel* m_patient;
    QStackedWidget* m_pages = new QStackedWidget;
    /// Null while the open study has no such page.
    std::array<QWidget*, Report + 1> m_page{};
    StatusBar* m_statusBar;
};

} // namespace enteron
