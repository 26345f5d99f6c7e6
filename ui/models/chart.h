#pragma once

#include "drawing/line_chart.h"

#include <QWidget>

namespace enteron {

class Chart : public QWidget {
    Q_OBJECT

public:
    Chart(const QString& title, const QString& axis);

    void add(const QString& line, QPointF point);
    void clear();
    [[nodiscard]] const std::vector<std::pair<QString, QPolygonF>>& lines() const { return m_chart.lines; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    LineChart m_chart;
};

} // namespace enteron
