#include "ui/map/map_subject.h"

#include "drawing/style.h"

namespace enteron {

void MapSubject::make(int dimensions) {
    std::exchange(m_stop, {}).request_stop();
    show(m_map, 0);
    // A stopped job's news is dropped. This object stops its job before it goes, so the token also guards `this`.
    const std::stop_token stop = m_stop.get_token();
    LibraryThread* thread = &m_workspace.mapping();
    const MapProgress report = [this, thread, stop](double share, FeatureMap soFar) {
        QMetaObject::invokeMethod(thread, [this, stop, share, map = std::move(soFar)] {
            if (!stop.stop_requested()) {
                show(map, share);
            }
        });
    };
    thread->ask(
        this,
        [work = job(), dimensions, report, stop](Library& library) { return work(library, dimensions, report, stop); },
        [this, stop](std::optional<FeatureMap> made) {
            if (made && !stop.stop_requested()) {
                setMap(std::move(*made));
                onMade(m_map);
            }
        },
        [this](const QString& message) {
            cancel();
            Q_EMIT m_workspace.problem(message);
        });
}

void MapSubject::cancel() {
    m_stop.request_stop();
    show(m_finished, std::nullopt);
}

void MapSubject::setMap(FeatureMap map) {
    m_finished = std::move(map);
    show(m_finished, std::nullopt);
}

void MapSubject::show(FeatureMap map, std::optional<double> progress) {
    const bool isAnother = map.clusters != m_map.clusters || map.size() != m_map.size() || map.key != m_map.key;
    const bool hadSelection = isAnother && !std::exchange(m_selection, {}).empty();
    m_cluster = isAnother ? std::nullopt : m_cluster;
    m_map = std::move(map);
    m_progress = progress;
    if (isAnother) {
        Q_EMIT looksChanged();
    }
    if (hadSelection) {
        Q_EMIT selectionChanged();
    }
    Q_EMIT mapChanged();
}

void MapSubject::select(std::vector<int> points, bool ranked) {
    m_selection = std::move(points);
    m_ranked = ranked;
    m_cluster.reset();
    Q_EMIT selectionChanged();
}

void MapSubject::selectCluster(int cluster) {
    m_selection = m_map.pointsOf(cluster);
    m_ranked = false;
    m_cluster = cluster;
    Q_EMIT selectionChanged();
}

MapColours MapSubject::clusterColours() const {
    MapColours colours{.points = std::vector(m_map.pictures.size(), MapColours::plain), .numbersClusters = true};
    for (int cluster = 0; cluster < m_map.clusterCount(); ++cluster) {
        colours.legend.push_back({seriesColour(cluster), clusterName(cluster)});
    }
    std::ranges::transform(m_map.clusters, colours.points.begin(),
                           [&](int cluster) { return colours.legend[cluster].colour.rgb(); });
    return colours;
}

} // namespace enteron
