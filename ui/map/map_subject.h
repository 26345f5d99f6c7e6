#pragma once

#include "analysis/map_job.h"
#include "drawing/map_painting.h"
#include "ui/workspace/workspace.h"

namespace enteron {

/// What a map is of: it makes the map in the background, knows what is selected, and describes each point.
class MapSubject : public QObject {
    Q_OBJECT

public:
    explicit MapSubject(Workspace& workspace) : m_workspace(workspace) {}
    ~MapSubject() override { m_stop.request_stop(); }

    /// While it is being made, the layout so far.
    [[nodiscard]] const FeatureMap& map() const { return m_map; }
    /// The share that is done; nothing unless it is being made.
    [[nodiscard]] std::optional<double> progress() const { return m_progress; }
    [[nodiscard]] bool wasStopped() const { return m_stop.stop_requested(); }
    void make(int dimensions);
    void cancel();

    [[nodiscard]] const std::vector<int>& selection() const { return m_selection; }
    /// The selection is in the order of likeness to its first point.
    [[nodiscard]] bool selectionIsRanked() const { return m_ranked; }
    /// If the selection is one whole cluster.
    [[nodiscard]] std::optional<int> selectedCluster() const { return m_cluster; }
    void select(std::vector<int> points, bool ranked = false);
    void selectCluster(int cluster);

    /// Makes the map if it can be made and is due.
    virtual void prepare() = 0;
    /// What to do, while there is no map.
    [[nodiscard]] virtual QString emptyText() const = 0;
    [[nodiscard]] virtual QStringList colourings() const = 0;
    [[nodiscard]] virtual MapColours colours(int colouring) const = 0;
    [[nodiscard]] virtual QString clusterName(int cluster) const { return tr("Cluster %1").arg(cluster + 1); }
    [[nodiscard]] virtual bool isSkipped(int /*cluster*/) const { return false; }
    /// Null until thumbnailArrived().
    [[nodiscard]] virtual QImage thumbnail(int point) const = 0;
    [[nodiscard]] virtual QString caption(int point) const = 0;
    [[nodiscard]] virtual double suspicion(int point) const = 0;
    /// The one that the reader is on.
    [[nodiscard]] virtual std::optional<int> currentPoint() const { return std::nullopt; }
    virtual void open(int point) = 0;
    /// Ends in a ranked selection.
    virtual void findSimilar(int point) = 0;

Q_SIGNALS:
    /// The layout or the progress.
    void mapChanged();
    /// Colours or names.
    void looksChanged();
    void selectionChanged();
    void thumbnailArrived();

protected:
    using Job =
        std::function<std::optional<FeatureMap>(Library&, int dimensions, const MapProgress&, const std::stop_token&)>;

    [[nodiscard]] Workspace& workspace() const { return m_workspace; }
    [[nodiscard]] MapColours clusterColours() const;
    /// It runs on another thread, and may outlive this object.
    [[nodiscard]] virtual Job job() const = 0;
    virtual void onMade(const FeatureMap& /*map*/) {}
    void setMap(FeatureMap map);

private:
    void show(FeatureMap map, std::optional<double> progress);

    Workspace& m_workspace;
    FeatureMap m_map;
    /// What shows again if the making of another is cancelled.
    FeatureMap m_finished;
    std::optional<double> m_progress;
    std::stop_source m_stop;
    std::vector<int> m_selection;
    bool m_ranked = false;
    std::optional<int> m_cluster;
};

} // namespace enteron
