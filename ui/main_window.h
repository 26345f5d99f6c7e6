#pragma once

#include "ui/actions.h"
#include "ui/workspace/workspace.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace enteron {

class StatusBar;
class TopBar;

/// Holds the pages under one bar that names the patient.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Without the name of a reader, it asks for one.
    MainWindow(const QString& libraryFolder, const ModelChoice& model, const QStringList& files, const QString& reader);
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }

Q_SIGNALS:
    /// Both take a new window.
    void lookChanged();
    void restoreRequested(const Backup& backup);

protected:
    bool focusNextPrevChild(bool next) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum Page : std::uint8_t { Worklist, Reader, Polyps, Map, Report, Models };

    void connectActions();
    void addStudyPages();
    void removeStudyPages();
    void addPage(Page page, QWidget* widget);
    void showPage(int page);
    void showReading();
    void showStudyState();
    void showFrame(int frame);
    void toggleFullScreen();

    Workspace m_workspace;
    Actions m_actions;
    TopBar* m_topBar;
    QStackedWidget* m_pages = new QStackedWidget;
    /// Null while the open study has no such page.
    std::array<QWidget*, Models + 1> m_page{};
    StatusBar* m_statusBar;
    Qt::WindowStates m_stateBeforeFullScreen;
};

} // namespace enteron
