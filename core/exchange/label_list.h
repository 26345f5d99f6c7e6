#pragma once

#include "exchange/csv.h"
#include "study/labelled_frame.h"

#include <vector>

namespace enteron {

/// From the columns box_x, box_y, box_w and box_h; nothing if they are empty.
std::optional<QRectF> boxOf(const CsvTable& table, const CsvTable::Row& row);

/// A label as a class's name: in lower case, with underscores.
QString className(const QString& text);

/// "train", "val" or "test", 80:10:10. By a hash of the group, so that it keeps its split when data is added.
QString splitFor(const QString& group);

/// The path itself, or a folder's labels.csv or metadata.csv.
QString labelListIn(const QString& path);
CsvTable labelTable(const QString& path, const QStringList& requiredColumns);

/// Reads a labels CSV or Kvasir-Capsule's metadata.csv, a folder that holds one, or a folder with one subfolder for
/// each class. Where no split is given, whole groups are dealt out 80:10:10. A group in two splits is refused.
std::vector<LabelledFrame> readLabelledImages(const QString& path);

/// Reads a CSV with the columns `frame` and `label`, which labels the frames of one recording.
std::vector<LabelledFrame> readLabelledFrames(const QString& path);

} // namespace enteron
