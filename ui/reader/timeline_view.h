#pragma once

#include "drawing/timeline.h"
#include "ui/common/preview_card.h"
#include "ui/reader/player.h"

namespace enteron {

/// The whole recording at a glance. Pressing and dragging scrubs, the wheel zooms, and hovering shows the picture.
class TimelineView : public QWidget {
    Q_OBJECT

public:
    TimelineView(OpenStudy& study, Player& player);

    [[nodiscard]] TimelineScale scale() const;
    /// About the shown frame.
    void zoom(qreal factor);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void showFrames(FrameRange frames);
    void followPlayer();
    void redraw();
    void drawBackdrop();
    void paintLegend(QPainter& painter, const QRect& row) const;
    void showPreview();

    OpenStudy& m_study;
    Player& m_player;
    /// Nothing while the whole recording shows.
    std::optional<FrameRange> m_zoomed;
    /// All but the cursor, kept because the cursor moves with every frame.
    QPixmap m_backdrop;
    FrameRange m_backdropFrames;
    /// What has been read changes with every frame too, and is drawn a few times a second.
    QTimer m_readDelay;
    std::optional<int> m_hoveredX;
    PreviewCard m_preview{this};
};

} // namespace enteron
