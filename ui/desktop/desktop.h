#pragma once

#include "ui/main_window.h"

#include <QEventLoopLocker>

#include <thread>

namespace enteron {

/// Keeps a window on the screen, and makes it anew for another language or theme, or after restoring a backup.
class Desktop : public QObject {
    Q_OBJECT

public:
    /// Without the name of a reader, the window asks for one.
    Desktop(QString libraryFolder, ModelChoice model, const QStringList& files, QString reader);
    ~Desktop() override;

    /// Null while a backup is being restored.
    [[nodiscard]] MainWindow* window() const { return m_window.get(); }

private:
    void openWindow(const QStringList& files = {});
    void closeWindow();
    void restore(const Backup& backup);

    QString m_libraryFolder;
    ModelChoice m_model;
    QString m_reader;
    std::unique_ptr<MainWindow> m_window;
    /// Keeps the program running between two windows.
    std::optional<QEventLoopLocker> m_between;
    std::jthread m_restoring;
};

} // namespace enteron
