#pragma once

#include <QString>

namespace enteron {

constexpr int practiceFrameCount = 240;

/// Draws a short trip through an imaginary bowel, with a few lesions, as JPEG files in `folder`. Every picture is
/// marked SYNTHETIC.
void writePracticeStudy(const QString& folder);

} // namespace enteron
