#include "ui/workspace/workspace.h"

#include "media/thread_priority.h"

#include <QTimer>

namespace enteron {

void Workspace::startBackups() {
    connect(&m_backups, &LibraryThread::failed, this, &Workspace::problem);
    m_backups.postAside([] { lowerThreadPriority(Priority::Analysis); });
    const auto backUpIfDue = [this] {
        m_backups.post([](Library& library) { library.backups().makeIfDue(library.database()); });
    };
    auto* hourly = new QTimer(this);
    connect(hourly, &QTimer::timeout, this, backUpIfDue);
    hourly->start(std::chrono::hours(1));
    backUpIfDue();
}

void Workspace::listBackups() {
    m_backups.postAside([this, folder = m_backups.folder()] {
        QMetaObject::invokeMethod(this, &Workspace::backupsListed, Qt::QueuedConnection, Backups(folder).list());
    });
}

void Workspace::backUp() {
    m_backups.post([](Library& library) { library.backups().make(library.database(), Backup::Occasion::Requested); });
    listBackups();
}

void Workspace::deleteBackup(const Backup& backup) {
    m_backups.postAside([backup] { Backups::remove(backup); });
    listBackups();
}

void Workspace::nameBackupsHolding(StudyId deleted) {
    // Behind any backup that is under way, which holds the study too and has kept the log from being cleared.
    m_backups.ask(
        this,
        [deleted](Library& library) {
            library.clearWriteLog();
            QStringList times;
            for (const Backup& backup : library.backups().holding(deleted)) {
                times << displayTime(backup.time);
            }
            return times;
        },
        [this](const QStringList& times) {
            if (times.isEmpty()) {
                Q_EMIT notice(tr("The study is deleted, and no backup holds it."));
            } else {
                Q_EMIT problem(
                    tr("The study is deleted, but these backups still hold it: %1. File → Backups deletes them.")
                        .arg(times.join("; ")));
            }
        });
}

} // namespace enteron
