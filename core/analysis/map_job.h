#pragma once

#include "clustering/umap.h"
#include "store/library.h"

namespace enteron {

/// A row of a model's features for each picture of a map.
struct MapFeatures {
    std::vector<FrameRange> pictures;
    Matrix rows;
};

/// Row N stands for frame N.
MapFeatures numberedRows(Matrix rows);
/// Of as much as the study's run has scored.
MapFeatures featuresOf(Library& library, StudyId study);
/// The matrix `features` of a safetensors file.
MapFeatures featuresInFile(const QString& path);
MapFeatures featuresOf(std::span<const MappedPolypImage> images);

using MapProgress = std::function<void(double share, FeatureMap)>;

/// Nothing if it was stopped.
std::optional<FeatureMap> makeMap(const MapFeatures& features, const UmapOptions& options, const MapProgress& report,
                                  const std::stop_token& stop);

/// The study's stored map if it has these dimensions, or else a new one, which is stored. Clusters that are stored are
/// kept, as a reader may have named them. Throws unless the analysis is finished.
std::optional<FeatureMap> mapStudy(Library& library, StudyId study, int dimensions, const MapProgress& report,
                                   const std::stop_token& stop);

} // namespace enteron
