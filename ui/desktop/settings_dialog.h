#pragma once

#include "ui/actions.h"

#include <QDialog>

namespace enteron {

/// Language and theme, and the way to the library's own settings.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(const Actions& actions, const QString& libraryFolder, QWidget* parent);

Q_SIGNALS:
    /// The preferences are stored.
    void lookChanged();
};

} // namespace enteron
