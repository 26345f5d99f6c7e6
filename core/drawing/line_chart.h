#pragma once

#include <QPainter>
#include <QPalette>

namespace enteron {

/// Lines over an axis from 0 to 1. The vertical axis runs from 0 to at least 1.
struct LineChart {
    QString title;
    QString axis;
    std::vector<std::pair<QString, QPolygonF>> lines;
    qreal top = 1;

    void add(const QString& line, QPointF point);
    void paint(QPainter& painter, QSizeF size, const QPalette& palette) const;
};

} // namespace enteron
