#include "drawing/timeline.h"

#include "drawing/style.h"
#include "study/terms.h"

#include <set>

namespace enteron {
namespace {

constexpr qreal landmarkShare = 0.18;
constexpr qreal findingShare = 0.17;
constexpr qreal colourShare = 0.18;
constexpr qreal readShare = 0.1;
constexpr int fewestFramesShown = 40;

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

void paintLandmarks(QPainter& painter, const QRectF& row, const QRectF& body, const TimelineNotes& notes,
                    const TimelineScale& scale, const TimelineStyle& style) {
    painter.setPen(QPen(style.text, style.unit, Qt::DotLine));
    for (const int frame : notes.tertileStarts) {
        painter.drawLine(QLineF(scale.xOf(frame), body.top(), scale.xOf(frame), body.bottom()));
    }
    painter.setPen(QPen(style.text, 1.5 * style.unit));
    QRectF previous;
    for (const Landmark& landmark : notes.landmarks) {
        if (!scale.frames.contains(landmark.frame)) {
            continue;
        }
        const qreal x = scale.centreOf(landmark.frame);
        painter.drawLine(QLineF(x, row.top(), x, body.bottom()));
        // Before its line if the next landmark or the end is near.
        const QString name = organOf(landmark.kind);
        QRectF label(x, row.top(), QFontMetricsF(painter.font()).horizontalAdvance(name) + 8 * style.unit,
                     row.height());
        const bool hasNext = &landmark != &notes.landmarks.back();
        if (label.right() > std::min(row.right(), hasNext ? scale.xOf((&landmark + 1)->frame) : row.right())) {
            label.moveRight(x);
        }
        if (!label.intersects(previous) && label.left() >= row.left()) {
            painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip, name);
        }
        previous = label;
    }
}

} // namespace

int TimelineScale::frameAt(qreal x) const {
    return frames.first + qFloor(std::clamp((x - left) / width * frames.count(), 0.0, frames.count() - 1.0));
}

FrameRange TimelineScale::zoomed(qreal factor, qreal x, int frameCount) const {
    const int count = std::min(frameCount, std::max(fewestFramesShown, qRound(frames.count() / factor)));
    const qreal share = std::clamp((x - left) / width, 0.0, 1.0);
    const int first = std::clamp(qRound(frames.first + share * (frames.count() - count)), 0, frameCount - count);
    return {first, first + count - 1};
}

void paintFrames(QPainter& painter, const QRectF& row, const FrameSet& set, FrameRange frames, qreal unit,
                 QColor colour) {
    const TimelineScale scale{row.left(), row.width(), frames};
    QRectF run;
    for (const FrameRange range : set.ranges()) {
        const qreal left = scale.xOf(range.first);
        if (left > run.right() || run.isNull()) {
            painter.fillRect(run & row, colour);
            run = {left, row.top(), unit, row.height()};
        }
        run.setRight(std::max(run.right(), scale.xOf(range.last + 1)));
    }
    painter.fillRect(run & row, colour);
}

std::vector<TimelineColumn> timelineColumns(const ScoreTrack& track, FrameRange frames, int columnCount) {
    std::vector<TimelineColumn> columns(columnCount);
    std::vector<ColourSum> sums(columnCount);
    const auto columnOf = [&](qint64 frame) {
        return std::clamp<qint64>((frame - frames.first) * columnCount / frames.count(), 0, columnCount);
    };
    for (const PictureSummary& picture : track.pictures) {
        if (picture.status != PictureStatus::Scored || !picture.frames.overlaps(frames)) {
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

void paintTimeline(QPainter& painter, const QRectF& area, const ScoreTrack& track, const TimelineNotes& notes,
                   FrameRange frames, const TimelineStyle& style) {
    const TimelineScale scale{area.left(), area.width(), frames};
    const QRectF landmarkRow(area.topLeft(), QSizeF(area.width(), area.height() * landmarkShare));
    const QRectF findingRow(landmarkRow.bottomLeft(), QSizeF(area.width(), area.height() * findingShare));
    const QRectF body(findingRow.bottomLeft(), area.bottomRight() - QPointF(0, area.height() * readShare));
    const QRectF readRow(body.bottomLeft() + QPointF(0, 2 * style.unit), area.bottomRight());
    const qreal baseline = body.bottom() - area.height() * colourShare;
    const qreal barHeight = baseline - body.top();

    const int columnCount = std::max(1, qFloor(area.width() / style.unit));
    const std::vector<TimelineColumn> columns = timelineColumns(track, frames, columnCount);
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
    painter.drawImage(QRectF(QPointF(area.left(), baseline), body.bottomRight()), colours);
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
    // Gaps are drawn over the read stretches, so that a short one still shows.
    painter.fillRect(readRow, style.read);
    paintFrames(painter, readRow, notes.read.restOf(frames.last + 1), frames, style.unit, style.background);
    painter.setClipRect(area.adjusted(-findingRow.height() / 2, 0, findingRow.height() / 2, 0), Qt::IntersectClip);
    paintLandmarks(painter, landmarkRow, body, notes, scale, style);
    paintFindings(painter, findingRow, notes.findings, scale, style);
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
        if (1.5 * swatch + painter.fontMetrics().horizontalAdvance(name) > rest.width()) {
            painter.drawText(rest, Qt::AlignVCenter, "…");
            return;
        }
        painter.fillRect(QRectF(rest.left(), row.center().y() - swatch / 2, swatch, swatch),
                         termColour(track.model.classes.value(index)));
        rest.adjust(1.5 * swatch, 0, 0, 0);
        painter.drawText(rest, Qt::AlignVCenter, name);
        rest.adjust(painter.fontMetrics().horizontalAdvance(name) + 1.5 * swatch, 0, 0, 0);
    }
}

} // namespace enteron
