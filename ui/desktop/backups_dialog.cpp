#include "ui/desktop/backups_dialog.h"

#include "ui/common/widgets.h"

#include <QBoxLayout>

namespace enteron {

BackupsDialog::BackupsDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_table(plainTable({tr("Made"), tr("Size"), tr("Occasion")})),
      m_make(dialogButton(tr("&Back up now"), this, &BackupsDialog::makeBackup)),
      m_delete(dialogButton(tr("&Delete…"), this, &BackupsDialog::askToDelete)),
      m_restore(dialogButton(tr("&Restore…"), this, &BackupsDialog::askToRestore)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Backups"));
    resize(640, 420);
    m_table->setAccessibleName(windowTitle());

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_make);
    buttons->addWidget(m_delete);
    buttons->addWidget(m_restore);
    buttons->addStretch();
    buttons->addWidget(dialogButton(tr("Close"), this, &QDialog::reject));
    auto* column = makeLayout<QVBoxLayout>(this, 18, 10);
    column->addWidget(
        wrappingLabel(tr("The library is backed up on each day that it is used, and the newest %1 are kept. They "
                         "hold no recordings, and lie on the same disk: copy them elsewhere too.")
                          .arg(Backups::mostKept),
                      "quiet"));
    column->addWidget(m_table, 1);
    column->addLayout(buttons);
    connect(&workspace, &Workspace::backupsListed, this, [this](const std::vector<Backup>& backups) {
        m_backups = backups;
        showBackups();
    });
    showBackups();
    workspace.listBackups();
}

void BackupsDialog::showBackups() {
    const QStringList occasions{tr("Daily"), tr("On request"), tr("Before an upgrade"), tr("Before a restore")};
    m_table->setRowCount(0);
    for (const Backup& backup : m_backups) {
        appendRow(*m_table,
                  {displayTime(backup.time), locale().formattedDataSize(backup.bytes, 1, QLocale::DataSizeSIFormat),
                   occasions.at(static_cast<int>(backup.occasion))});
    }
    m_table->setCurrentCell(0, 0);
    m_make->setEnabled(true);
    m_delete->setEnabled(!m_backups.empty());
    m_restore->setEnabled(!m_backups.empty());
}

void BackupsDialog::makeBackup() {
    m_make->setEnabled(false);
    m_workspace.backUp();
}

void BackupsDialog::askToDelete() {
    const Backup backup = m_backups.at(std::max(0, m_table->currentRow()));
    askFirst(this, *this, tr("Delete the backup of %1?").arg(displayTime(backup.time)), tr("That cannot be undone."),
             tr("&Delete"), [this, backup] { m_workspace.deleteBackup(backup); });
}

void BackupsDialog::askToRestore() {
    const Backup backup = m_backups.at(std::max(0, m_table->currentRow()));
    askFirst(
        this, *this, tr("Take the library back to %1?").arg(displayTime(backup.time)),
        tr("Later work leaves the library, and studies that were deleted since come back. The library as it is now is "
           "kept as a backup."),
        tr("&Restore"), [this, backup] { Q_EMIT restoreRequested(backup); });
}

} // namespace enteron
