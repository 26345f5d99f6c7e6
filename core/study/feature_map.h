#pragma once

#include "study/frame_set.h"

#include <QStringList>

#include <array>

namespace enteron {

/// Pictures laid out so that those which a model finds alike lie together. All lists have an entry for each.
struct FeatureMap {
    /// Names this division into clusters; empty until there is one.
    QString key;
    /// On the map of polyp images, each is an image's place in their list.
    std::vector<FrameRange> pictures;
    int dimensions = 2;
    std::vector<std::array<float, 3>> positions;
    /// From 0, the largest first. Empty while the map is being made.
    std::vector<int> clusters;
    /// From the cluster's mean: the most typical picture has the least.
    std::vector<float> distances;

    [[nodiscard]] int size() const { return static_cast<int>(pictures.size()); }
    [[nodiscard]] int clusterCount() const;
    [[nodiscard]] std::optional<int> pointAt(int frame) const;
    [[nodiscard]] std::vector<int> pointsOf(int cluster) const;
    [[nodiscard]] FrameSet framesOf(const std::vector<int>& points) const;
    /// The id of the cluster's ClusterNote.
    [[nodiscard]] QString noteId(int cluster) const { return key + u':' + QString::number(cluster); }

    bool operator==(const FeatureMap&) const = default;
};

/// What a reader has said about a cluster.
struct ClusterNote {
    QString id;
    QString name;
    /// During playback.
    bool skipped = false;

    bool operator==(const ClusterNote&) const = default;
};

/// The five kinds of frame that Vats et al. found.
QStringList usualClusterNames();

} // namespace enteron
