#pragma once

#include "ui/common/theme.h"

#include <functional>

namespace enteron {

/// How this account likes its window, whichever library is open. Nothing here is about a patient.
struct Preferences {
    /// Empty for the desktop's.
    QString language;
    Theme theme = Theme::Dark;
    /// As QWidget saves it.
    QByteArray geometry;
    /// The reader page's: the view's place in its list, and frames a second.
    int view = 0;
    int speed = 0;

    static Preferences load();
    static void change(const std::function<void(Preferences&)>& change);
};

/// Of Qt's texts and of those from core/learning too.
void usePreferredLanguage();

} // namespace enteron
