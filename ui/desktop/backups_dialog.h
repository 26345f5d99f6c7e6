#pragma once

#include "ui/workspace/workspace.h"

#include <QDialog>
#include <QPushButton>
#include <QTableWidget>

namespace enteron {

/// Lists the library's backups, and makes, deletes and restores them.
class BackupsDialog : public QDialog {
    Q_OBJECT

public:
    BackupsDialog(Workspace& workspace, QWidget* parent);

Q_SIGNALS:
    void restoreRequested(const Backup& backup);

private:
    void showBackups();
    void makeBackup();
    void askToDelete();
    void askToRestore();

    Workspace& m_workspace;
    std::vector<Backup> m_backups;
    QTableWidget* m_table;
    QPushButton* m_make;
    QPushButton* m_delete;
    QPushButton* m_restore;
};

} // namespace enteron
