#include "drawing/timeline.h"

#include "drawing/style.h"
#include "study/terms.h"

#include <set>

namespace enteron {
namespace {

constexpr qreal findingShare = 0.22;
constexpr qreal colourShare = 0.26;

struct ColourSum {
    qint64 red = 0;
    qint64 green = 0;
    qint64 blue = 0;
    qint64 count = 0;
};

void paintHatching(QPainter& painter, const QRectF& area, const TimelineStyle& style) {
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(style.quiet, style.unit));
    const qreal pitch = 9 * style.unit;
    for (auto line = qFloor((area.left() - area.height()) / pitch); line * pitch < area.right(); ++line) {
        painter.drawLine(QLineF(line * pitch, area.bottom(), line * pitch + area.height(), area.top()));
    }
    painter.restore();
}

void paintFindings(QPainter& painter, const QRectF& row, std::span<const Finding> findings, const TimelineScale& scale,
                   const TimelineStyle& style) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(style.text, style.unit));
    const qreal half = row.height() * 0.42;
    for (const Finding& finding : findings) {
        const QColor colour = termColour(finding.term);
        painter.fillRect(QRectF(QPointF(scale.xOf(finding.frames.first), row.bottom() - 3 * style.unit),
                                QPointF(scale.xOf(finding.frames.last + 1), row.bottom() - style.unit)),
                         colour);
        const qreal x = scale.centreOf(finding.keyFrame);
        painter.setBrush(colour);
        painter.drawPolygon(QPolygonF{{x - half, row.top() + style.unit},
                                      {x + half, row.top() + style.unit},
                                      {x, row.bottom() - 2 * style.unit}});
    }
}

} // namespace

int TimelineScale::frameAt(qreal x) const {
    return qFloor(std::clamp((x - left) / width * frameCount, 0.0, frameCount - 1.0));
}

std::vector<TimelineColumn> timelineColumns(const ScoreTrack& track, int frameCount, int columnCount) {
    std::vector<TimelineColumn> columns(columnCount);
    std::vector<ColourSum> sums(columnCount);
    const auto columnOf = [&](qint64 frame) { return std::min<qint64>(columnCount, frame * columnCount / frameCount); };
    for (const PictureSummary& picture : track.pictures) {
        if (picture.status != PictureStatus::Scored) {
            continue;
        }
        const qint64 first = std::min<qint64>(columnOf(picture.frames.first), columnCount - 1);
        for (qint64 i = first; i < std::max(first + 1, columnOf(picture.frames.last + 1)); ++i) {
            TimelineColumn& column = columns[i];
            sums[i] = {sums[i].red + qRed(picture.colour), sums[i].green + qGreen(picture.colour),
                       sums[i].blue + qBlue(picture.colour), sums[i].count + 1};
            if (picture.suspicion > column.suspicion) {
                column.suspicion = picture.suspicion;
                column.lesionClass =
                    track.isSuspicious(picture) ? std::optional<int>(picture.lesionClass) : std::nullopt;
            }
        }
    }
    for (int i = 0; i < columnCount; ++i) {
        if (const auto [red, green, blue, count] = sums[i]; count > 0) {
            columns[i].colour =
                qRgb(static_cast<int>(red / count), static_cast<int>(green / count), static_cast<int>(blue / count));
        }
    }
    return columns;
}

void paintTimeline(QPainter& painter, const QRectF& area, const ScoreTrack& track, std::span<const Finding> findings,
                   int frameCount, const TimelineStyle& style) {
    const TimelineScale scale{area.left(), area.width(), std::max(1, frameCount)};
    const QRectF findingRow(area.topLeft(), QSizeF(area.width(), area.height() * findingShare));
    const QRectF body(findingRow.bottomLeft(), area.bottomRight());
    const qreal baseline = area.bottom() - area.height() * colourShare;
    const qreal barHeight = baseline - body.top();

    const int columnCount = std::max(1, qFloor(area.width() / style.unit));
    const std::vector<TimelineColumn> columns = timelineColumns(track, scale.frameCount, columnCount);
    const qreal step = area.width() / columnCount;
    std::vector<QColor> classColours;
    for (const QString& name : track.model.classes) {
        classColours.push_back(termColour(name));
    }

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(body, style.background);
    // One image and one outline, as thousands of adjoining rectangles show seams in a PDF viewer.
    QImage colours(columnCount, 1, QImage::Format_RGB32);
    QPolygonF quiet{{area.left(), baseline}};
    for (int i = 0; i < columnCount; ++i) {
        colours.setPixel(i, 0, columns[i].colour.value_or(style.background.rgb()));
        const qreal top = baseline - barHeight * columns[i].suspicion;
        quiet << QPointF(area.left() + i * step, top) << QPointF(area.left() + (i + 1) * step, top);
    }
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.drawImage(QRectF(QPointF(area.left(), baseline), area.bottomRight()), colours);
    painter.setPen(Qt::NoPen);
    painter.setBrush(style.quiet);
    painter.drawPolygon(quiet << QPointF(area.right(), baseline));

    for (int i = 0, unscoredFrom = 0; i <= columnCount; ++i) {
        if (i < columnCount && !columns[i].colour) {
            continue;
        }
        if (unscoredFrom < i) {
            paintHatching(painter,
                          {area.left() + unscoredFrom * step, body.top(), (i - unscoredFrom) * step, body.height()},
                          style);
        }
        unscoredFrom = i + 1;
    }
    for (int i = 0; i < columnCount; ++i) {
        if (const TimelineColumn& column = columns[i]; column.lesionClass) {
            const qreal height = barHeight * column.suspicion;
            painter.fillRect(QRectF(area.left() + i * step, baseline - height, 1.5 * step, height),
                             classColours.at(*column.lesionClass));
        }
    }
    paintFindings(painter, findingRow, findings, scale, style);
    painter.restore();
}

void paintTimelineLegend(QPainter& painter, const QRectF& row, const ScoreTrack& track) {
    std::set<int> classes;
    for (const PictureSummary& picture : track.pictures) {
        if (track.isSuspicious(picture)) {
            classes.insert(picture.lesionClass);
        }
    }
    const qreal swatch = painter.font().pixelSize() * 0.7;
    QRectF rest = row;
    for (const int index : classes) {
        const QString name = termName(track.model.classes.value(index));
        painter.fillRect(QRectF(rest.left(), row.center().y() - swatch / 2, swatch, swatch),
                         termColour(track.model.classes.value(index)));
        rest.adjust(1.5 * swatch, 0, 0, 0);
        painter.drawText(rest, Qt::AlignVCenter, name);
        rest.adjust(painter.fontMetrics().horizontalAdvance(name) + 1.5 * swatch, 0, 0, 0);
    }
}

} // namespace enteron
