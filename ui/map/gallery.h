#pragma once

#include "ui/map/map_subject.h"

#include <QAbstractScrollArea>

namespace enteron {

/// The selected pictures, in a grid of any length. A double click opens one.
class Gallery : public QAbstractScrollArea {
    Q_OBJECT

public:
    enum class Order : std::uint8_t { MostTypical, MostSuspicious };

    explicit Gallery(MapSubject& subject);

    [[nodiscard]] const std::vector<int>& points() const { return m_points; }
    [[nodiscard]] std::optional<int> picked() const;
    void setOrder(Order order);
    /// Without scrolling, which would leave the head of the list.
    void pick(int point);
    void pickRelative(int places);

Q_SIGNALS:
    void pickedChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void arrange();
    [[nodiscard]] int pitch() const;
    [[nodiscard]] QRect cellOf(int place) const;
    void pickPlace(int place);

    MapSubject& m_subject;
    Order m_order = Order::MostTypical;
    std::vector<int> m_points;
    int m_place = 0;
};

} // namespace enteron
