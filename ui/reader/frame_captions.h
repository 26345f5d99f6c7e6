#pragma once

#include "ui/reader/player.h"

#include <QPainter>
#include <QPalette>

namespace enteron {

/// In the corners of the frame view: `notes` on how the picture is shown and what is skipped, the findings on the
/// current picture, and what the model says of it.
void paintFrameCaptions(QPainter& painter, const QRect& area, const QPalette& palette, const OpenStudy& study,
                        const Player& player, QStringList notes);

/// On one of several pictures: its frame, and the class that the model suggests for it.
void paintTileCaption(QPainter& painter, const QRectF& cell, const ScoreTrack& track, int frame);

} // namespace enteron
