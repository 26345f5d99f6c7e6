#pragma once

#include <QIcon>
#include <QPalette>

namespace enteron {

/// Dark has neutral greys for a dim room, so that the only strong colour is the mucosa.
enum class Theme : std::uint8_t { Dark, Light };

/// For the widgets that are made from now on.
void applyTheme(Theme theme);

/// Pictures, the timeline and the map have the dark one in either theme: their colours were chosen for it.
QPalette paletteOf(Theme theme);

/// For what is missing or incomplete, on a background of that palette.
QColor warningColour(const QPalette& palette = {});

/// From resources/icons, in the colour of text.
QIcon themedIcon(const QString& name);

} // namespace enteron
