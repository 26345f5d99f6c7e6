#pragma once

#include "study/frame_range.h"

#include <QCoreApplication>

#include <optional>

namespace enteron {

/// Time since the capsule's first picture. A file's own timestamps say nothing about it, so it is unknown until the
/// reader states the capture rate.
struct CapsuleClock {
    Q_DECLARE_TR_FUNCTIONS(CapsuleClock)

public:
    static constexpr int mostFramesPerPicture = 100;
    static bool isPlausibleRate(double rate) { return rate >= 0.01 && rate <= 240; }

    /// Captured pictures a second.
    std::optional<double> captureRate;
    /// Some exports hold each picture several times.
    int framesPerPicture = 1;

    [[nodiscard]] std::optional<double> secondsAt(int frame) const;
    /// "01:12:40 · frame 8,720", or the frame alone.
    [[nodiscard]] QString position(int frame) const;
    [[nodiscard]] QString position(FrameRange frames) const;

    bool operator==(const CapsuleClock&) const = default;
};

/// "01:12:40", in whole seconds; the hours may pass 24.
QString clockText(double seconds);

/// With the locale's thousands separator.
QString countText(qint64 number);

} // namespace enteron
