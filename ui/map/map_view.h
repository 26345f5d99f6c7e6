#pragma once

#include "ui/common/preview_card.h"
#include "ui/map/map_subject.h"

namespace enteron {

/// The map itself. Dragging lassoes, a click selects a cluster, the wheel zooms, and the right button pans. In three
/// dimensions the right button turns, and pans with Shift.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(MapSubject& subject);

    [[nodiscard]] const MapCamera& camera() const { return m_camera; }
    [[nodiscard]] const MapColours& colours() const { return m_colours; }
    /// In the widget's coordinates.
    [[nodiscard]] const std::vector<QPointF>& points() const { return m_points; }

    void setColouring(int colouring);
    /// Rings that point.
    void setPicked(std::optional<int> point);
    void zoom(qreal factor, std::optional<QPointF> about = {});
    void fit();

Q_SIGNALS:
    void clicked(int point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Thumbnail {
        int point = 0;
        QRectF area;
    };

    void recolour();
    void reproject();
    void placeThumbnails();
    void drawBackdrop();
    void paintRing(QPainter& painter, std::optional<int> point, QColor colour, const QString& label) const;
    [[nodiscard]] std::optional<int> pointAt(QPointF position) const;
    void showPreview();

    MapSubject& m_subject;
    MapCamera m_camera{.yaw = 0.5, .pitch = 0.3};
    int m_colouring = 0;
    MapColours m_colours;
    /// All but the legend.
    QRect m_plot;
    std::vector<QPointF> m_points;
    std::vector<Thumbnail> m_thumbnails;
    /// The dots, kept while only the lasso or the thumbnails change.
    QImage m_backdrop;
    bool m_backdropIsStale = true;
    QPolygonF m_lasso;
    QPointF m_dragged;
    std::optional<int> m_picked;
    std::optional<int> m_hovered;
    PreviewCard m_preview{this};
};

} // namespace enteron
