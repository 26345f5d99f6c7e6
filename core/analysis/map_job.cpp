#include "analysis/map_job.h"

#include "learning/feature_file.h"
#include "study/error.h"

namespace enteron {
namespace {

struct MapJob {
    Q_DECLARE_TR_FUNCTIONS(MapJob)
};

FeatureMap mapOf(const MapFeatures& features, Embedding embedding) {
    FeatureMap map{.pictures = features.pictures,
                   .dimensions = static_cast<int>(embedding.positions.columns),
                   .positions = std::vector<std::array<float, 3>>(features.pictures.size()),
                   .clusters = std::move(embedding.clusters.numbers),
                   .distances = std::move(embedding.clusters.distances)};
    for (std::size_t i = 0; i < map.positions.size(); ++i) {
        std::ranges::copy(embedding.positions.row(i), map.positions[i].begin());
    }
    return map;
}

} // namespace

MapFeatures numberedRows(Matrix rows) {
    MapFeatures features{.rows = std::move(rows)};
    for (int row = 0; std::cmp_less(row, features.rows.rows()); ++row) {
        features.pictures.push_back({row, row});
    }
    return features;
}

MapFeatures featuresOf(Library& library, StudyId study) {
    const std::optional<Run> run = library.runs().shownFor(study);
    PictureFeatures stored = run ? library.runs().features(*run) : PictureFeatures();
    return {std::move(stored.pictures), {stored.columns, std::move(stored.values)}};
}

MapFeatures featuresInFile(const QString& path) {
    auto [columns, values] = readFeatureFile(QFileInfo(path).filesystemFilePath());
    return numberedRows({columns, std::move(values)});
}

MapFeatures featuresOf(std::span<const MappedPolypImage> images) {
    Matrix rows;
    for (const MappedPolypImage& image : images) {
        rows.columns = image.feature.size();
        rows.values.append_range(image.feature);
    }
    return numberedRows(std::move(rows));
}

std::optional<FeatureMap> makeMap(const MapFeatures& features, const UmapOptions& options, const MapProgress& report,
                                  const std::stop_token& stop) {
    const UmapProgress relay = [&](double share, Embedding soFar) { report(share, mapOf(features, std::move(soFar))); };
    std::optional<Embedding> embedding = umap(features.rows, options, report ? relay : UmapProgress(), stop);
    if (!embedding) {
        return std::nullopt;
    }
    FeatureMap map = mapOf(features, std::move(*embedding));
    map.key = newId();
    return map;
}

std::optional<FeatureMap> mapStudy(Library& library, StudyId study, int dimensions, const MapProgress& report,
                                   const std::stop_token& stop) {
    if (library.studies().get(study).kind != StudyKind::Capsule) {
        throw Error(MapJob::tr("Study %1 is a colonoscopy. Polyp images are mapped in the window.").arg(study));
    }
    const std::optional<Run> run = library.runs().shownFor(study);
    if (!run || !run->complete) {
        throw Error(MapJob::tr("Study %1 has no map until its analysis is finished.").arg(study));
    }
    FeatureMap stored = library.maps().shownFor(study);
    if (!stored.key.isEmpty() && stored.dimensions == dimensions) {
        return stored;
    }
    std::optional<FeatureMap> map =
        makeMap(featuresOf(library, study), {.dimensions = static_cast<std::size_t>(dimensions)}, report, stop);
    if (map && !stored.key.isEmpty() && stored.pictures == map->pictures) {
        stored.dimensions = dimensions;
        stored.positions = std::move(map->positions);
        map = std::move(stored);
    }
    if (map) {
        library.maps().store(run->id, *map);
    }
    return map;
}

} // namespace enteron
