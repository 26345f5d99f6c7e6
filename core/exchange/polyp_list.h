#pragma once

#include "study/listed_polyp_image.h"

#include <vector>

namespace enteron {

/// A CSV with the columns `path` and `polyp`. Whether the files exist is left to the caller.
std::vector<ListedPolypImage> readPolypList(const QString& path);

/// That with a `label` column, or a folder that holds it as labels.csv, or a folder with a subfolder for each label.
std::vector<ListedPolypImage> readLabelledPolyps(const QString& path);

/// Whether this is a list, or a folder with a labels.csv, that has a `polyp` column.
bool isPolypList(const QString& path);

} // namespace enteron
