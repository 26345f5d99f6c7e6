#pragma once

#include <QRectF>
#include <QStringList>

#include <optional>

namespace enteron {

/// A frame with known findings, for training or evaluation.
struct LabelledFrame {
    /// An image file; empty for a frame of a video.
    QString path;
    int frame = 0;
    QStringList labels;
    QString group;
    /// "train", "val" or "test".
    QString split;
    QString source;
    /// Around one lesion, in pixels.
    std::optional<QRectF> box;
};

} // namespace enteron
