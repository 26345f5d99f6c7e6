#pragma once

#include "ui/reader/player.h"

#include <QWidget>

#include <map>

namespace enteron {

/// The frames on both sides of the shown one. A click goes to one.
class Filmstrip : public QWidget {
    Q_OBJECT

public:
    Filmstrip(OpenStudy& study, Player& player);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRect cellOf(int offset) const;
    /// How many cells lie on each side of the middle one.
    [[nodiscard]] int reach() const;
    QPixmap thumbnailOf(int frame);

    OpenStudy& m_study;
    Player& m_player;
    std::map<int, QPixmap> m_thumbnails;
};

} // namespace enteron
