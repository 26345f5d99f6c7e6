#include "ui/map/map_view.h"

#include "drawing/marks.h"
#include "drawing/style.h"
#include "ui/common/theme.h"

#include <QMouseEvent>

namespace enteron {
namespace {

constexpr qreal zoomForThumbnails = 4;
constexpr qreal thumbnailPitch = 68;
constexpr qreal pointerReach = 10;
constexpr int legendMargin = 12;
constexpr qreal radiansPerPixel = 0.008;

} // namespace

MapView::MapView(MapSubject& subject) : m_subject(subject) {
    setObjectName("mapView");
    setAccessibleName(tr("Feature map"));
    setPalette(paletteOf(Theme::Dark));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    setMinimumSize(320, 240);
    connect(&subject, &MapSubject::looksChanged, this, &MapView::recolour);
    connect(&subject, &MapSubject::mapChanged, this, [this] {
        m_camera.frame(m_subject.map());
        reproject();
    });
    connect(&subject, &MapSubject::selectionChanged, this, &MapView::reproject);
    connect(&subject, &MapSubject::thumbnailArrived, this, [this] {
        showPreview();
        if (!m_thumbnails.empty()) {
            update();
        }
    });
    m_camera.frame(subject.map());
}

void MapView::setColouring(int colouring) {
    m_colouring = colouring;
    recolour();
}

void MapView::recolour() {
    // Edits in the reader must not wait for a map that nobody sees.
    m_colours = isVisible() ? m_subject.colours(m_colouring) : MapColours();
    reproject();
}

void MapView::setPicked(std::optional<int> point) {
    m_picked = point;
    update();
}

void MapView::zoom(qreal factor, std::optional<QPointF> about) {
    const bool hasPicked = m_picked && *m_picked < std::ssize(m_points);
    m_camera.zoomAbout(about.value_or(hasPicked ? m_points[*m_picked] : QRectF(m_plot).center()), factor,
                       m_plot.size());
    reproject();
}

void MapView::fit() {
    m_camera.zoom = 1;
    m_camera.pan = {};
    reproject();
}

void MapView::reproject() {
    m_plot = {0, 0, width(),
              height() - qCeil(legendHeight(productFont(12), width() - 2 * legendMargin, m_colours)) - legendMargin};
    m_points = m_camera.project(m_subject.map(), m_plot.size());
    placeThumbnails();
    m_hovered.reset();
    m_preview.hide();
    m_backdropIsStale = true;
    update();
}

void MapView::placeThumbnails() {
    m_thumbnails.clear();
    if (m_camera.zoom < zoomForThumbnails || m_subject.progress()) {
        return;
    }
    // The cells move with the map, so panning keeps each picture; its first point keeps it through most of a zoom too.
    const QPointF origin = QRectF(m_plot).center() + m_camera.pan;
    const QRectF near = QRectF(rect()).marginsAdded(QMarginsF() + thumbnailPitch);
    QSet<QPoint> taken;
    for (int point = 0; point < std::ssize(m_points); ++point) {
        if (!near.contains(m_points[point])) {
            continue;
        }
        const QPoint cell = ((m_points[point] - origin) / thumbnailPitch).toPoint();
        const QRectF area(origin + (cell - QPointF(0.5, 0.5)) * thumbnailPitch, QSizeF(thumbnailPitch, thumbnailPitch));
        if (!taken.contains(cell) && area.intersects(m_plot)) {
            taken.insert(cell);
            m_thumbnails.push_back({point, area.adjusted(3, 3, -3, -3)});
        }
    }
}

void MapView::drawBackdrop() {
    if (m_backdrop.size() != size() * devicePixelRatio()) {
        m_backdrop = QImage(size() * devicePixelRatio(), QImage::Format_RGB32);
        m_backdrop.setDevicePixelRatio(devicePixelRatio());
    }
    m_backdrop.fill(palette().color(QPalette::Base));
    m_backdropIsStale = false;
    if (m_colours.points.size() == m_points.size()) {
        paintDots(m_backdrop, m_points, m_colours, m_subject.selection(),
                  dotDiameter(m_subject.map().size(), m_camera.zoom));
    }
    if (m_colours.numbersClusters) {
        QPainter painter(&m_backdrop);
        paintClusterNumbers(painter, m_subject.map(), m_points);
    }
}

void MapView::paintRing(QPainter& painter, std::optional<int> point, QColor colour, const QString& label) const {
    if (point && *point < std::ssize(m_points)) {
        painter.setPen(QPen(Qt::black, 4));
        painter.drawEllipse(m_points[*point], 7, 7);
        painter.setPen(QPen(colour, 2));
        painter.drawEllipse(m_points[*point], 7, 7);
        const QRectF text(m_points[*point] + QPointF(12, -8), QFontMetricsF(painter.font()).size(0, label));
        painter.fillRect(text, QColor(0, 0, 0, 170));
        painter.drawText(text, label);
    }
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    if (m_backdropIsStale) {
        drawBackdrop();
    }
    QPainter painter(this);
    painter.drawImage(0, 0, m_backdrop);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const auto& [point, area] : m_thumbnails) {
        if (const QImage picture = m_subject.thumbnail(point);
            !picture.isNull() && point < std::ssize(m_colours.points)) {
            const QRect place = fitted(picture.size(), area).toRect();
            painter.fillRect(place.adjusted(-2, -2, 2, 2), QColor(m_colours.points[point]));
            painter.drawImage(place, picture);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(productFont(12));
    paintRing(painter, m_subject.currentPoint(), Qt::white, tr("In the reader"));
    paintRing(painter, m_picked, accentColour, {});
    painter.setPen(QPen(accentColour, 1.5));
    painter.drawPolyline(m_lasso);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    if (!m_points.empty()) {
        const QRect strip = rect().adjusted(0, m_plot.height(), 0, 0);
        painter.fillRect(strip, palette().window());
        paintLegend(painter, strip.adjusted(legendMargin, legendMargin / 2, -legendMargin, 0), m_colours);
    } else if (!m_subject.progress()) {
        painter.setFont(font());
        painter.drawText(rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_subject.wasStopped() ? tr("The map was not finished. Press Make map to start again.")
                                                : m_subject.emptyText());
    }
}

void MapView::resizeEvent(QResizeEvent* /*event*/) {
    reproject();
}

void MapView::showEvent(QShowEvent* /*event*/) {
    recolour();
}

std::optional<int> MapView::pointAt(QPointF position) const {
    const auto under =
        std::ranges::find_if(m_thumbnails, [&](const Thumbnail& one) { return one.area.contains(position); });
    return under != m_thumbnails.end() ? under->point : pointNear(m_points, position, pointerReach);
}

void MapView::showPreview() {
    if (m_hovered) {
        m_preview.show(m_subject.thumbnail(*m_hovered), m_subject.caption(*m_hovered), m_dragged.toPoint());
    } else {
        m_preview.hide();
    }
}

void MapView::mousePressEvent(QMouseEvent* event) {
    leaveEvent(event);
    m_dragged = event->position();
    m_lasso = event->button() == Qt::LeftButton ? QPolygonF{m_dragged} : QPolygonF();
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(m_dragged, event->position());
    if (!m_lasso.isEmpty()) {
        m_lasso << m_dragged;
        update();
    } else if (event->buttons() == Qt::NoButton) {
        m_hovered = pointAt(m_dragged);
        showPreview();
    } else if (m_subject.map().dimensions == 3 && event->buttons() == Qt::RightButton &&
               event->modifiers() == Qt::NoModifier) {
        m_camera.yaw += moved.x() * radiansPerPixel;
        m_camera.pitch = std::clamp(m_camera.pitch - moved.y() * radiansPerPixel, -1.5, 1.5);
        reproject();
    } else {
        m_camera.pan += moved;
        reproject();
    }
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    const QPolygonF lasso = std::exchange(m_lasso, {});
    update();
    if (lasso.isEmpty() || m_subject.progress()) {
        return;
    }
    if (const QSizeF size = lasso.boundingRect().size(); std::max(size.width(), size.height()) > pointerReach / 2) {
        m_subject.select(pointsInside(m_points, lasso));
    } else if (const std::optional<int> point = pointAt(event->position())) {
        m_subject.selectCluster(m_subject.map().clusters.at(*point));
        Q_EMIT clicked(*point);
    } else {
        m_subject.select({});
    }
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<int> point = pointAt(event->position()); point && event->button() == Qt::LeftButton) {
        m_subject.open(*point);
    }
}

void MapView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.002, event->angleDelta().y()), event->position());
}

void MapView::leaveEvent(QEvent* /*event*/) {
    m_hovered.reset();
    m_preview.hide();
}

} // namespace enteron
