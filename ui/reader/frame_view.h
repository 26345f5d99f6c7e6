#pragma once

#include "analysis/heat_maps.h"
#include "media/display_adjustment.h"
#include "ui/reader/player.h"
#include "ui/reader/tile_layout.h"

#include <QWidget>

namespace enteron {

/// The player's pictures, as large as fit, with the readers' marks. Dragging draws a mark, and the wheel steps. With
/// the right button, dragging jogs or, when zoomed, pans.
class FrameView : public QWidget {
    Q_OBJECT

public:
    FrameView(OpenStudy& study, Player& player);

    /// Of the current picture.
    [[nodiscard]] QRectF pictureArea() const;
    [[nodiscard]] bool isZoomed() const { return m_layout.zoom > 1; }
    [[nodiscard]] const DisplayAdjustment& adjustment() const { return m_adjustment; }
    [[nodiscard]] std::optional<MarkShape> shape() const { return m_shape; }

    /// Without a shape, nothing can be drawn.
    void setShape(std::optional<MarkShape> shape);
    void setAdjustment(const DisplayAdjustment& adjustment);
    /// Between the original, whole picture and the adjusted one.
    void toggleOriginal();
    void nextZoom();
    /// Null hides them.
    void showHeatMaps(HeatMaps* heatMaps);
    [[nodiscard]] bool showsHeatMaps() const { return m_heatMaps != nullptr; }

Q_SIGNALS:
    /// The player's tiles have just been painted; this is the current one.
    void painted(int frame);
    void drawn(const Mark& mark);
    void displayChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void takeTiles();
    void paintTile(QPainter& painter, int index) const;
    [[nodiscard]] QStringList displayNotes() const;

    OpenStudy& m_study;
    Player& m_player;
    TileLayout m_layout;
    DisplayAdjustment m_adjustment;
    bool m_showsOriginal = false;
    /// The tiles' pictures as they are shown.
    std::vector<QImage> m_pictures;
    HeatMaps* m_heatMaps = nullptr;
    std::optional<MarkShape> m_shape;
    /// Its box runs from where the drag began to where it is.
    std::optional<Mark> m_draft;
    QPointF m_dragged;
    int m_wheelAngle = 0;
    /// A wait is announced only once it could be noticed.
    QTimer m_patience;
};

} // namespace enteron
