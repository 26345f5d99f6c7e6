#pragma once

#include "ui/workspace/workspace.h"

#include <QDialog>

namespace enteron {

/// Two places of the open study, or of it and another capsule study of the same patient, each with its own player.
class SideBySide : public QDialog {
    Q_OBJECT

public:
    /// Begins with the first two of `findingIds`; failing those, with `frame` and with another finding or study.
    SideBySide(Workspace& workspace, int frame, const QStringList& findingIds, QWidget* parent);
};

} // namespace enteron
