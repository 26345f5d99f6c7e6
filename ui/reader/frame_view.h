#pragma once

#include "ui/reader/annotator.h"

#include <QWidget>

namespace enteron {

/// The frame, as large as fits, with the reader's marks. Dragging draws a box and the wheel steps.
class FrameView : public QWidget {
    Q_OBJECT

public:
    FrameView(OpenStudy& study, Player& player, Annotator& annotator);

    [[nodiscard]] QRectF pictureArea() const;

Q_SIGNALS:
    /// This frame has just been painted.
    void painted(int frame);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] QString absenceText() const;
    [[nodiscard]] QString modelText(int frame) const;
    void paintCaptions(QPainter& painter, int frame) const;

    OpenStudy& m_study;
    Player& m_player;
    Annotator& m_annotator;
    /// From where the drag began to where it is, in fractions of the picture.
    std::optional<QRectF> m_drag;
    int m_wheelAngle = 0;
    /// A wait is announced only once it could be noticed.
    QTimer m_patience;
};

} // namespace enteron
