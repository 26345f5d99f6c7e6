#pragma once

#include "ui/polyps/triage.h"

#include <QWidget>

namespace enteron {

/// The selected image with its box and the model's evidence. Dragging draws the box, moves it, or moves its edges.
class StillView : public QWidget {
    Q_OBJECT

public:
    explicit StillView(Triage& triage);

    [[nodiscard]] QRectF pictureArea() const;
    void toggleEvidence();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Drag {
        QRectF box;
        QPointF from;
        /// All four to move the box.
        Qt::Edges edges;
    };

    void showImage();
    [[nodiscard]] Qt::Edges edgesAt(QPointF position) const;
    [[nodiscard]] static QRectF dragged(const Drag& drag, QPointF to);
    void paintEvidence(QPainter& painter, const PolypImage& image) const;

    Triage& m_triage;
    StillId m_still = 0;
    /// The thumbnail, until the picture has been loaded.
    QImage m_picture;
    bool m_isFullSize = false;
    bool m_showsEvidence = false;
    std::optional<Drag> m_drag;
    /// The box being drawn, until it is committed.
    std::optional<QRectF> m_draft;
};

} // namespace enteron
