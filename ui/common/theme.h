#pragma once

#include <QColor>

namespace enteron {

/// For what is missing or incomplete. The style sheet has the same colour.
constexpr QColor warningColour(0xec, 0xc1, 0x5c);

/// Dark neutral greys for a dim room, so that the only strong colour is the mucosa.
void applyTheme();

} // namespace enteron
