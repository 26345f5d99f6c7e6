#include "drawing/map_painting.h"

#include "drawing/style.h"

#include <QtMath>

namespace enteron {
namespace {

QRgb blended(QRgb over, QRgb under, unsigned opacity) {
    const auto mix = [&](unsigned mask) {
        return ((over & mask) * opacity + (under & mask) * (256 - opacity)) >> 8 & mask;
    };
    return 0xff000000 | mix(0xff00ff) | mix(0x00ff00);
}

/// A round dot, stamped straight into the pixels: QPainter takes ten times as long over 100,000 of them.
class Stamp {
public:
    Stamp(QImage& canvas, qreal diameter)
        : m_pixels(reinterpret_cast<QRgb*>(canvas.bits())), m_stride(canvas.bytesPerLine() / qsizetype{sizeof(QRgb)}),
          m_ratio(canvas.devicePixelRatio()), m_side(qCeil(diameter * m_ratio)),
          m_limit(canvas.width() - m_side, canvas.height() - m_side) {
        const qreal middle = (m_side - 1) / 2.0;
        for (int y = 0; y < m_side; ++y) {
            for (int x = 0; x < m_side; ++x) {
                const qreal cover = diameter * m_ratio / 2 + 0.5 - std::hypot(x - middle, y - middle);
                m_cover.push_back(qRound(std::clamp(cover, 0.0, 1.0) * 256));
            }
        }
    }

    void press(QPointF point, QRgb colour, unsigned opacity) {
        const QPointF corner = point * m_ratio - QPointF(m_side - 1, m_side - 1) / 2;
        if (corner.x() < 0 || corner.y() < 0 || corner.x() > m_limit.x() || corner.y() > m_limit.y()) {
            return;
        }
        QRgb* row = m_pixels + static_cast<int>(corner.y()) * m_stride + static_cast<int>(corner.x());
        const unsigned* cover = m_cover.data();
        for (int y = 0; y < m_side; ++y, row += m_stride) {
            for (int x = 0; x < m_side; ++x) {
                row[x] = blended(colour, row[x], *cover++ * opacity >> 8);
            }
        }
    }

private:
    QRgb* m_pixels;
    qsizetype m_stride;
    qreal m_ratio;
    int m_side;
    QPointF m_limit;
    std::vector<unsigned> m_cover;
};

std::vector<QRectF> legendPlaces(const QFont& font, qreal width, const MapColours& colours) {
    std::vector<QRectF> places;
    QRectF place(0, 0, 0, 1.6 * font.pixelSize());
    for (const MapColours::Entry& entry : colours.legend) {
        place = {place.topRight(),
                 QSizeF(1.5 * place.height() + QFontMetricsF(font).horizontalAdvance(entry.name), place.height())};
        if (place.right() > width && place.left() > 0) {
            place.moveTo(0, place.bottom());
        }
        places.push_back(place);
    }
    return places;
}

} // namespace

void MapCamera::frame(const FeatureMap& map) {
    std::array<qreal, 3> halves{};
    for (std::size_t axis = 0; axis < 3 && !map.positions.empty(); ++axis) {
        const auto [least, most] =
            std::ranges::minmax(map.positions, {}, [axis](const auto& position) { return position[axis]; });
        middle.at(axis) = (least[axis] + most[axis]) / 2;
        halves.at(axis) = std::max(1.0, 1.1 * (most[axis] - least[axis]) / 2);
    }
    const qreal widest = 1.1 * std::ranges::max(halves);
    reach = map.dimensions == 3 ? QSizeF(widest, widest) : QSizeF(halves[0], halves[1]);
}

void MapCamera::zoomAbout(QPointF point, qreal factor, QSizeF view) {
    const qreal before = std::exchange(zoom, std::clamp(zoom * factor, 0.5, 500.0));
    const QPointF offset = point - QRectF({}, view).center();
    pan = offset - (offset - pan) * zoom / before;
}

std::vector<QPointF> MapCamera::project(const FeatureMap& map, QSizeF view) const {
    const qreal scale = zoom * std::min(view.width() / reach.width(), view.height() / reach.height()) / 2;
    const qreal turn = map.dimensions == 3 ? yaw : 0;
    const qreal tilt = map.dimensions == 3 ? pitch : 0;
    const std::array<QPointF, 3> axes{QPointF(std::cos(turn), std::sin(turn) * std::sin(tilt)) * scale,
                                      QPointF(0, std::cos(tilt)) * scale,
                                      QPointF(std::sin(turn), -std::cos(turn) * std::sin(tilt)) * scale};
    const auto flat = [&](const std::array<float, 3>& position) {
        return axes[0] * position[0] + axes[1] * position[1] + axes[2] * position[2];
    };
    const QPointF origin = QRectF({}, view).center() + pan - flat(middle);
    std::vector<QPointF> points(map.positions.size());
    std::ranges::transform(map.positions, points.begin(),
                           [&](const auto& position) { return origin + flat(position); });
    return points;
}

std::vector<int> pointsInside(std::span<const QPointF> points, const QPolygonF& lasso) {
    // A filled mask answers at once for each point, however long the outline is.
    const QRect bounds = lasso.boundingRect().toAlignedRect().adjusted(0, 0, 1, 1);
    QImage mask(bounds.size(), QImage::Format_Alpha8);
    mask.fill(0);
    QPainter painter(&mask);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    painter.drawPolygon(lasso.translated(-bounds.topLeft()), Qt::WindingFill);
    painter.end();
    std::vector<int> inside;
    for (int i = 0; i < std::ssize(points); ++i) {
        const QPoint pixel = QPoint(qFloor(points[i].x()), qFloor(points[i].y())) - bounds.topLeft();
        if (mask.rect().contains(pixel) && mask.constScanLine(pixel.y())[pixel.x()] != 0) {
            inside.push_back(i);
        }
    }
    return inside;
}

std::optional<int> pointNear(std::span<const QPointF> points, QPointF place, qreal reach) {
    const auto squaredDistance = [place](QPointF point) { return QPointF::dotProduct(point - place, point - place); };
    const auto nearest = std::ranges::min_element(points, {}, squaredDistance);
    return nearest != points.end() && squaredDistance(*nearest) <= reach * reach
               ? std::optional<int>(nearest - points.begin())
               : std::nullopt;
}

qreal dotDiameter(int points, qreal zoom) {
    return std::clamp(220 * std::sqrt(zoom / std::max(1, points)), 1.8, 7.0);
}

void paintDots(QImage& canvas, std::span<const QPointF> points, const MapColours& colours,
               std::span<const int> selection, qreal diameter) {
    constexpr unsigned opaque = 220;
    const QRgb background = canvas.pixel(0, 0);
    Stamp stamp(canvas, diameter);
    for (const bool beneath : {true, false}) {
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (const QRgb colour = colours.points[i]; (colour == MapColours::plain) == beneath) {
                stamp.press(points[i], selection.empty() ? colour : blended(colour, background, 70), opaque);
            }
        }
    }
    Stamp bold(canvas, selection.size() < 1000 ? diameter + 2 : diameter);
    for (const int i : selection) {
        bold.press(points[i], colours.points[i] == MapColours::plain ? 0xffd0d4d8 : colours.points[i], opaque);
    }
}

void paintClusterNumbers(QPainter& painter, const FeatureMap& map, std::span<const QPointF> points) {
    // On each cluster's most typical picture: the middle of a cluster in several parts may lie in another.
    std::vector<int> typical(map.clusterCount(), -1);
    for (int i = 0; i < std::ssize(map.clusters); ++i) {
        int& best = typical[map.clusters[i]];
        best = best < 0 || map.distances[i] < map.distances[best] ? i : best;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(productFont(12, QFont::Medium));
    painter.setBrush(QColor(0x16, 0x17, 0x19, 215));
    for (int cluster = 0; cluster < std::ssize(typical); ++cluster) {
        if (typical[cluster] >= 0) {
            const QRectF badge(points[typical[cluster]] - QPointF(11, 26), QSizeF(22, 22));
            painter.setPen(QPen(seriesColour(cluster), 1.5));
            painter.drawEllipse(badge);
            painter.setPen(Qt::white);
            painter.drawText(badge, Qt::AlignCenter, QString::number(cluster + 1));
        }
    }
    painter.restore();
}

void paintLegend(QPainter& painter, const QRectF& area, const MapColours& colours) {
    const std::vector<QRectF> places = legendPlaces(painter.font(), area.width(), colours);
    for (std::size_t i = 0; i < places.size(); ++i) {
        const QRectF place = places[i].translated(area.topLeft());
        const qreal swatch = 0.45 * place.height();
        painter.fillRect(QRectF(place.x(), place.center().y() - swatch / 2, swatch, swatch), colours.legend[i].colour);
        painter.drawText(place.adjusted(1.6 * swatch, 0, 0, 0), Qt::AlignVCenter, colours.legend[i].name);
    }
}

qreal legendHeight(const QFont& font, qreal width, const MapColours& colours) {
    return colours.legend.empty() ? 0 : legendPlaces(font, width, colours).back().bottom();
}

QImage mapPicture(const FeatureMap& map, const MapColours& colours, MapCamera camera) {
    constexpr int sharpness = 2;
    constexpr QSizeF plot(900, 560);
    const QFont font = productFont(14);
    const QRectF legend(12, plot.height(), plot.width() - 24, legendHeight(font, plot.width() - 24, colours) + 8);
    QImage picture(QSizeF(plot.width(), legend.bottom()).toSize() * sharpness, QImage::Format_RGB32);
    picture.setDevicePixelRatio(sharpness);
    picture.fill(Qt::white);
    camera.zoom = 1;
    camera.pan = {};
    const std::vector<QPointF> points = camera.project(map, plot);
    paintDots(picture, points, colours, {}, dotDiameter(map.size(), 1));
    QPainter painter(&picture);
    if (colours.numbersClusters) {
        paintClusterNumbers(painter, map, points);
    }
    painter.setFont(font);
    paintLegend(painter, legend, colours);
    painter.end();
    picture.setDevicePixelRatio(1);
    return picture;
}

} // namespace enteron
