#pragma once

#include "ui/actions.h"
#include "ui/workspace/workspace.h"

#include <QTabWidget>

namespace enteron {

/// The map of the open capsule study, beside that of the library's polyp images.
class MapPage : public QTabWidget {
    Q_OBJECT

public:
    MapPage(Workspace& workspace, const Actions& actions);

Q_SIGNALS:
    void frameChosen(int frame);
    void polypChosen(StudyId study, const QString& polyp);

private:
    QWidget* m_study = nullptr;
};

} // namespace enteron
