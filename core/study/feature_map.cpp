#include "study/feature_map.h"

#include <QCoreApplication>

namespace enteron {

int FeatureMap::clusterCount() const {
    return clusters.empty() ? 0 : std::ranges::max(clusters) + 1;
}

std::optional<int> FeatureMap::pointAt(int frame) const {
    const auto found = std::ranges::lower_bound(pictures, frame, {}, &FrameRange::last);
    return found != pictures.end() && found->contains(frame) ? std::optional<int>(found - pictures.begin())
                                                             : std::nullopt;
}

std::vector<int> FeatureMap::pointsOf(int cluster) const {
    std::vector<int> points;
    for (int point = 0; point < std::ssize(clusters); ++point) {
        if (clusters[point] == cluster) {
            points.push_back(point);
        }
    }
    return points;
}

FrameSet FeatureMap::framesOf(const std::vector<int>& points) const {
    std::vector<FrameRange> frames(points.size());
    std::ranges::transform(points, frames.begin(), [this](int point) { return pictures.at(point); });
    return FrameSet(std::move(frames));
}

QStringList usualClusterNames() {
    return {QCoreApplication::translate("Cluster", "Bubbles and turbidity"),
            QCoreApplication::translate("Cluster", "Folds"), QCoreApplication::translate("Cluster", "Lumen"),
            QCoreApplication::translate("Cluster", "Clear mucosa"),
            QCoreApplication::translate("Cluster", "Clear pathology")};
}

} // namespace enteron
