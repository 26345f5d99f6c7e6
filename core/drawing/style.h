#pragma once

#include <QColor>
#include <QFont>

namespace enteron {

/// The one accent, and the colour of the reader's own marks. No mucosa has it.
constexpr QColor accentColour(0x4c, 0xc2, 0xe8);

/// The colour of a term or a model's class, the same on every page. It is never the only cue.
QColor termColour(const QString& code);

/// For clusters, in turn.
QColor seriesColour(int index);
/// Viridis, from 0 to 1.
QColor rampColour(double share);

/// With figures of equal width, and without ligatures, which keep words in a PDF from being found.
QFont productFont(int pixelSize, QFont::Weight weight = QFont::Normal);

} // namespace enteron
