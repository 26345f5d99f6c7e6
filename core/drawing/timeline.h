#pragma once

#include "study/finding.h"
#include "study/landmark.h"
#include "study/scores.h"

#include <QPainter>

#include <span>

namespace enteron {

/// Frames laid out from left to right, each with an equal share of the width.
struct TimelineScale {
    qreal left = 0;
    qreal width = 1;
    FrameRange frames;

    /// The frame's left edge.
    [[nodiscard]] qreal xOf(int frame) const { return left + width * (frame - frames.first) / frames.count(); }
    [[nodiscard]] qreal centreOf(int frame) const { return (xOf(frame) + xOf(frame + 1)) / 2; }
    [[nodiscard]] int frameAt(qreal x) const;
    /// The frames that show once the scale is magnified about `x`, within a recording of `frameCount` frames.
    [[nodiscard]] FrameRange zoomed(qreal factor, qreal x, int frameCount) const;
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

std::vector<TimelineColumn> timelineColumns(const ScoreTrack& track, FrameRange frames, int columnCount);

struct TimelineStyle {
    QColor background;
    QColor quiet;
    QColor text;
    QColor read;
    /// The width of a column and of a line.
    qreal unit = 1;
};

/// What readers have added to the model's track.
struct TimelineNotes {
    std::vector<Finding> findings;
    std::vector<Landmark> landmarks;
    std::vector<int> tertileStarts;
    FrameSet read;
};

/// From the top: findings, suspicion by class, mean colour, and what has been read. What has no score is hatched.
/// Landmarks cross it all, and are named in the painter's font.
void paintTimeline(QPainter& painter, const QRectF& area, const ScoreTrack& track, const TimelineNotes& notes,
                   FrameRange frames, const TimelineStyle& style);

/// Fills the row wherever the set has a frame, however few.
void paintFrames(QPainter& painter, const QRectF& row, const FrameSet& set, FrameRange frames, qreal unit,
                 QColor colour);

/// Names the colours of the classes that the track suggests, in the painter's font and pen.
void paintTimelineLegend(QPainter& painter, const QRectF& row, const ScoreTrack& track);

} // namespace enteron
