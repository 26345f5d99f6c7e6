#pragma once

#include "study/finding.h"
#include "study/scores.h"

#include <QPainter>

#include <span>

namespace enteron {

/// Frames laid out from left to right, each with an equal share of the width.
struct TimelineScale {
    qreal left = 0;
    qreal width = 1;
    int frameCount = 1;

    /// The frame's left edge.
    [[nodiscard]] qreal xOf(int frame) const { return left + width * frame / frameCount; }
    [[nodiscard]] qreal centreOf(int frame) const { return (xOf(frame) + xOf(frame + 1)) / 2; }
    [[nodiscard]] int frameAt(qreal x) const;
};

/// What one column of the timeline shows of the frames that fall in it.
struct TimelineColumn {
    /// Nothing where no frame has been scored.
    std::optional<QRgb> colour;
    /// The highest, so that a lesion in one frame of thousands still shows.
    float suspicion = 0;
    /// Of that frame, if it passes the model's threshold.
    std::optional<int> lesionClass;
};

std::vector<TimelineColumn> timelineColumns(const ScoreTrack& track, int frameCount, int columnCount);

struct TimelineStyle {
    QColor background;
    QColor quiet;
    QColor text;
    /// The width of a column and of a line.
    qreal unit = 1;
};

/// From the top: the reader's findings, suspicion by class, and mean colour. What has no score is hatched.
void paintTimeline(QPainter& painter, const QRectF& area, const ScoreTrack& track, std::span<const Finding> findings,
                   int frameCount, const TimelineStyle& style);

/// Names the colours of the classes that the track suggests, in the painter's font and pen.
void paintTimelineLegend(QPainter& painter, const QRectF& row, const ScoreTrack& track);

} // namespace enteron
