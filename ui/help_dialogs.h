#pragma once

#include <QMenuBar>

namespace enteron {

/// Every command with its key, as the menus have them.
void showKeys(const QMenuBar& menus);
void showAbout(QWidget* window);

} // namespace enteron
