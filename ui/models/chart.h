#pragma once

#include <QWidget>

namespace enteron {

/// Lines over an axis from 0 to 1. The vertical axis runs from 0 to at least 1.
class Chart : public QWidget {
    Q_OBJECT

public:
    Chart(const QString& title, QString axis);

    void add(const QString& line, QPointF point);
    void clear();
    [[nodiscard]] const std::vector<std::pair<QString, QPolygonF>>& lines() const { return m_lines; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_axis;
    std::vector<std::pair<QString, QPolygonF>> m_lines;
    qreal m_top = 1;
};

} // namespace enteron
