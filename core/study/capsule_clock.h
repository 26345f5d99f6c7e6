#pragma once

#include "study/frame_range.h"

#include <QCoreApplication>

#include <map>
#include <optional>
#include <span>

namespace enteron {

/// Time since the capsule's first picture. A file's own timestamps say nothing about it, so it is unknown until the
/// reader states the capture rate or enters clock readings.
struct CapsuleClock {
    Q_DECLARE_TR_FUNCTIONS(CapsuleClock)

public:
    static constexpr int mostFramesPerPicture = 100;
    static bool isPlausibleRate(double rate) { return rate >= 0.01 && rate <= 240; }

    /// Captured pictures a second.
    std::optional<double> captureRate;
    /// Some exports hold each picture several times. What the reader states goes before what was counted.
    std::optional<int> statedRepeats;
    std::optional<int> countedRepeats;
    /// Seconds by frame. Two or more take the place of the rate.
    std::map<int, double> readings;

    [[nodiscard]] std::optional<int> framesPerPicture() const { return statedRepeats ? statedRepeats : countedRepeats; }
    [[nodiscard]] bool goesByReadings() const { return readings.size() > (captureRate ? 1 : 0); }
    /// Between readings it is interpolated, and outside them unknown.
    [[nodiscard]] std::optional<double> secondsAt(int frame) const;
    [[nodiscard]] bool isInterpolated(int frame) const;
    /// "01:12:40" or "≈ 01:12:40"; empty if unknown.
    [[nodiscard]] QString timeText(int frame) const;
    /// "01:12:40 · frame 8,720", or the frame alone.
    [[nodiscard]] QString position(int frame) const;
    [[nodiscard]] QString position(FrameRange frames) const;

    /// Throws if the clock would run backwards. No time removes the frame's reading.
    void setReading(int frame, std::optional<double> seconds);

    bool operator==(const CapsuleClock&) const = default;
};

/// From the time of every frame: a rate if they are even, and else as few readings as keep within half a second.
CapsuleClock clockThrough(std::span<const double> seconds);

/// How many times an export holds each picture, from the lengths of its runs of repeated frames. A stalled capsule's
/// long runs do not count. Nothing if most pictures are repeated, but not evenly.
std::optional<int> repeatsOf(std::span<const int> pictureLengths);

/// "01:12:40", in whole seconds; the hours may pass 24.
QString clockText(double seconds);
/// Takes that form alone.
std::optional<double> parseClockText(const QString& text);

/// With the locale's thousands separator.
QString countText(qint64 number);

} // namespace enteron
