#include "ui/desktop/recent_studies.h"

#include <ranges>

namespace enteron {

void listRecentStudies(QMenu& menu, Workspace& workspace) {
    menu.setEnabled(false);
    QObject::connect(&workspace, &Workspace::worklistChanged, &menu, [&menu, &workspace] {
        menu.setEnabled(std::ranges::any_of(workspace.worklist(), &QDateTime::isValid, &WorklistEntry::openedAt));
    });
    QObject::connect(&menu, &QMenu::aboutToShow, &workspace, [&menu, &workspace] {
        std::vector<WorklistEntry> recent;
        std::ranges::copy_if(workspace.worklist(), std::back_inserter(recent), &QDateTime::isValid,
                             &WorklistEntry::openedAt);
        std::ranges::sort(recent, std::greater(), &WorklistEntry::openedAt);
        menu.clear();
        for (const WorklistEntry& entry : recent | std::views::take(9)) {
            QString text = entry.patient.caption();
            if (entry.study.kind == StudyKind::Capsule) {
                text += " · " + entry.study.recording.displayName().simplified();
            }
            menu.addAction(QString("&%1  %2").arg(QString::number(menu.actions().size() + 1), text.replace(u'&', "&&")),
                           &workspace,
                           [&workspace, id = entry.study.id] { workspace.open(id, Workspace::Purpose::Read); });
        }
    });
}

} // namespace enteron
