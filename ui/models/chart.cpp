#include "ui/models/chart.h"

namespace enteron {

Chart::Chart(const QString& title, const QString& axis) : m_chart{title, axis} {
    setAccessibleName(title);
    setMinimumSize(200, 190);
}

void Chart::add(const QString& line, QPointF point) {
    m_chart.add(line, point);
    update();
}

void Chart::clear() {
    m_chart = {m_chart.title, m_chart.axis};
    update();
}

void Chart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    m_chart.paint(painter, size(), palette());
}

} // namespace enteron
