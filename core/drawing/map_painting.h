#pragma once

#include "study/feature_map.h"

#include <QPainter>

#include <span>

namespace enteron {

/// From where a map is seen.
struct MapCamera {
    /// What it turns about.
    std::array<float, 3> middle{};
    /// Half of what must fit into the view at a zoom of 1, in the map's units.
    QSizeF reach{1, 1};
    qreal zoom = 1;
    /// In pixels.
    QPointF pan;
    /// In radians.
    qreal yaw = 0;
    qreal pitch = 0;

    /// Keeps the zoom, pan and turn.
    void frame(const FeatureMap& map);
    /// What lies under `point` stays there.
    void zoomAbout(QPointF point, qreal factor, QSizeF view);
    [[nodiscard]] std::vector<QPointF> project(const FeatureMap& map, QSizeF view) const;
};

std::vector<int> pointsInside(std::span<const QPointF> points, const QPolygonF& lasso);
std::optional<int> pointNear(std::span<const QPointF> points, QPointF place, qreal reach);

/// A colour for each point, and what the colours mean.
struct MapColours {
    struct Entry {
        QColor colour;
        QString name;
    };

    /// For points with nothing to show. They are drawn beneath the others.
    static constexpr QRgb plain = 0xff6a7078;

    std::vector<QRgb> points;
    std::vector<Entry> legend;
    /// Each cluster's number is written on it.
    bool numbersClusters = false;
};

/// Into a 32-bit image, whose device pixel ratio applies. Points outside a selection, if there is one, fade.
void paintDots(QImage& canvas, std::span<const QPointF> points, const MapColours& colours,
               std::span<const int> selection, qreal diameter);
void paintClusterNumbers(QPainter& painter, const FeatureMap& map, std::span<const QPointF> points);
/// In the painter's font and pen, flowing along the rows of `area`.
void paintLegend(QPainter& painter, const QRectF& area, const MapColours& colours);
qreal legendHeight(const QFont& font, qreal width, const MapColours& colours);

qreal dotDiameter(int points, qreal zoom);

/// The whole map on white, with its legend, as seen from the camera's side.
QImage mapPicture(const FeatureMap& map, const MapColours& colours, MapCamera camera);

} // namespace enteron
