#pragma once

#include "drawing/timeline.h"
#include "ui/reader/player.h"

#include <QWidget>

namespace enteron {

/// The whole recording at a glance. Pressing and dragging scrubs.
class TimelineView : public QWidget {
    Q_OBJECT

public:
    TimelineView(OpenStudy& study, Player& player);

    [[nodiscard]] TimelineScale scale() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void drawBackdrop();
    void paintLegend(QPainter& painter, const QRect& row) const;

    OpenStudy& m_study;
    Player& m_player;
    /// All but the cursor, kept because the cursor moves with every frame.
    QPixmap m_backdrop;
    int m_backdropFrames = 0;
};

} // namespace enteron
