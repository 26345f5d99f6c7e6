#include "ui/desktop/desktop.h"

#include "study/error.h"
#include "ui/desktop/preferences.h"

#include <QGuiApplication>
#include <QProgressDialog>
#include <QSettings>

namespace enteron {

Desktop::Desktop(QString libraryFolder, ModelChoice model, const QStringList& files, QString reader)
    : m_libraryFolder(std::move(libraryFolder)), m_model(std::move(model)), m_reader(std::move(reader)) {
    // Qt's file dialog would keep a history of folders there, and folders are often named after patients.
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, "/dev/null");
    openWindow(files);
}

Desktop::~Desktop() {
    if (m_window) {
        closeWindow();
    }
}

void Desktop::openWindow(const QStringList& files) {
    const Preferences preferences = Preferences::load();
    usePreferredLanguage();
    applyTheme(preferences.theme);
    m_window = std::make_unique<MainWindow>(m_libraryFolder, m_model, files, m_reader);
    if (!m_window->restoreGeometry(preferences.geometry) && QGuiApplication::platformName() != "offscreen") {
        m_window->setWindowState(Qt::WindowMaximized);
    }
    m_window->setWindowState(m_window->windowState() & ~Qt::WindowFullScreen);
    m_window->show();
    m_between.reset();
    connect(
        m_window.get(), &MainWindow::lookChanged, this,
        [this] {
            m_between.emplace();
            closeWindow();
            openWindow();
        },
        Qt::QueuedConnection);
    connect(m_window.get(), &MainWindow::restoreRequested, this, &Desktop::restore, Qt::QueuedConnection);
}

void Desktop::closeWindow() {
    const Workspace& workspace = m_window->workspace();
    if (!workspace.reader().name.isEmpty()) { // A library that did not open has not asked.
        m_reader = workspace.readerIsNamed() ? workspace.reader().name : QString();
    }
    Preferences::change([this](Preferences& preferences) { preferences.geometry = m_window->saveGeometry(); });
    m_window.reset();
}

void Desktop::restore(const Backup& backup) {
    m_between.emplace();
    auto* waiting = new QProgressDialog(tr("Restoring the backup…"), {}, 0, 0);
    waiting->show();
    closeWindow();
    m_restoring = std::jthread([this, backup, waiting] {
        QString failure;
        try {
            Backups(m_libraryFolder).restore(backup);
        } catch (const std::exception& error) {
            failure = messageOf(error);
        }
        QMetaObject::invokeMethod(this, [this, waiting, failure] {
            openWindow();
            delete waiting;
            if (failure.isEmpty()) {
                Q_EMIT m_window->workspace().notice(tr("The backup is restored."));
            } else {
                Q_EMIT m_window->workspace().problem(tr("The backup was not restored. %1").arg(failure));
            }
        });
    });
}

} // namespace enteron
