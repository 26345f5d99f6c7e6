#pragma once

#include "ui/reader/player.h"

#include <QWidget>

#include <map>

namespace enteron {

/// The pictures on both sides of the shown one. A click goes to one, and dragging jogs.
class Filmstrip : public QWidget {
    Q_OBJECT

public:
    Filmstrip(OpenStudy& study, Player& player);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRect cellOf(int offset) const;
    /// How many cells lie on each side of the middle one.
    [[nodiscard]] int reach() const;
    /// Of the picture so many cells from the middle.
    [[nodiscard]] std::optional<int> frameAt(int offset) const;
    QPixmap thumbnailOf(int frame);

    OpenStudy& m_study;
    Player& m_player;
    std::map<int, QPixmap> m_thumbnails;
    qreal m_draggedX = 0;
    bool m_hasJogged = false;
};

} // namespace enteron
