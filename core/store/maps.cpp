#include "store/maps.h"

#include "store/blobs.h"

namespace enteron {

void Maps::store(RunId run, const FeatureMap& map) {
    m_database.run("INSERT OR REPLACE INTO feature_map VALUES (?, ?, ?, ?, ?, ?, ?)",
                   {run, map.key, map.dimensions, blobOf(map.pictures), blobOf(map.positions), blobOf(map.clusters),
                    blobOf(map.distances)});
}

FeatureMap Maps::shownFor(StudyId study) {
    FeatureMap map;
    m_database.forEach("SELECT feature_map.* FROM study JOIN feature_map ON run_id = shown_run_id WHERE id = ?",
                       {study}, [&](const QSqlQuery& row) {
                           map = {.key = row.value("key").toString(),
                                  .pictures = valuesOf<FrameRange>(row.value("pictures").toByteArray()),
                                  .dimensions = row.value("dimensions").toInt(),
                                  .positions = valuesOf<std::array<float, 3>>(row.value("positions").toByteArray()),
                                  .clusters = valuesOf<int>(row.value("clusters").toByteArray()),
                                  .distances = valuesOf<float>(row.value("distances").toByteArray())};
                       });
    const std::size_t size = map.pictures.size();
    const bool isWhole =
        map.positions.size() == size && map.clusters.size() == size && map.distances.size() == size &&
        std::ranges::all_of(map.clusters, [&](int cluster) { return cluster >= 0 && cluster < map.size(); });
    return isWhole ? map : FeatureMap();
}

} // namespace enteron
