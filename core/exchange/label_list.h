#pragma once

#include "study/labelled_frame.h"

#include <vector>

namespace enteron {

/// A label as a class's name: in lower case, with underscores.
QString className(const QString& text);

/// Reads a labels CSV, a folder that holds a labels.csv, or a folder with one subfolder for each class.
/// Where no split is given, whole groups are dealt out 80:10:10. A group in two splits is refused.
std::vector<LabelledFrame> readLabelledImages(const QString& path);

/// Reads a CSV with the columns `frame` and `label`, which labels the frames of one recording.
std::vector<LabelledFrame> readLabelledFrames(const QString& path);

} // namespace enteron
