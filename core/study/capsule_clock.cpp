#include "study/capsule_clock.h"

#include "study/error.h"

#include <QLocale>
#include <QRegularExpression>

#include <ranges>

namespace enteron {

std::optional<double> CapsuleClock::secondsAt(int frame) const {
    const auto pictureOf = [repeats = framesPerPicture().value_or(1)](int number) { return number / repeats; };
    if (!goesByReadings()) {
        const std::optional<int> repeats = framesPerPicture();
        return captureRate && repeats ? std::optional(pictureOf(frame) / *captureRate) : std::nullopt;
    }
    const auto after = readings.lower_bound(frame - frame % framesPerPicture().value_or(1));
    if (after != readings.end() && pictureOf(after->first) == pictureOf(frame)) {
        return after->second;
    }
    if (after == readings.begin() || after == readings.end()) {
        return std::nullopt;
    }
    const auto& [firstFrame, firstSeconds] = *std::prev(after);
    const double pictures = pictureOf(after->first) - pictureOf(firstFrame);
    return firstSeconds + (after->second - firstSeconds) * (pictureOf(frame) - pictureOf(firstFrame)) / pictures;
}

bool CapsuleClock::isInterpolated(int frame) const {
    const int repeats = framesPerPicture().value_or(1);
    const auto after = readings.lower_bound(frame - frame % repeats);
    return goesByReadings() && (after == readings.end() || after->first / repeats != frame / repeats);
}

QString CapsuleClock::timeText(int frame) const {
    const std::optional<double> seconds = secondsAt(frame);
    if (!seconds) {
        return {};
    }
    return isInterpolated(frame) ? "≈ " + clockText(*seconds) : clockText(*seconds);
}

void CapsuleClock::setReading(int frame, std::optional<double> seconds) {
    if (!seconds) {
        readings.erase(frame);
        return;
    }
    for (const auto& [other, otherSeconds] : readings) {
        if ((other < frame && otherSeconds > *seconds) || (other > frame && otherSeconds < *seconds)) {
            throw Error(tr("The clock cannot read %1 at frame %2, as it reads %3 at frame %4.")
                            .arg(clockText(*seconds), countText(frame), clockText(otherSeconds), countText(other)));
        }
    }
    readings[frame] = *seconds;
}

QString CapsuleClock::position(int frame) const {
    return position({frame, frame});
}

QString CapsuleClock::position(FrameRange frames) const {
    const QString numbers = frames.count() == 1
                                ? tr("frame %1").arg(countText(frames.first))
                                : tr("frames %1–%2").arg(countText(frames.first), countText(frames.last));
    const QString time = timeText(frames.first);
    return time.isEmpty() ? numbers : time + " · " + numbers;
}

CapsuleClock clockThrough(std::span<const double> seconds) {
    constexpr double tolerance = 0.5;
    CapsuleClock clock{.statedRepeats = 1, .readings = {{0, 0}}};
    const int last = static_cast<int>(seconds.size()) - 1;
    // The slopes of the lines from the last reading that pass near every frame since.
    double lowest = 0;
    double highest = std::numeric_limits<double>::max();
    for (int frame = 1, from = 0; frame <= last; ++frame) {
        if (const double slope = (seconds[frame] - seconds[from]) / (frame - from); slope < lowest || slope > highest) {
            from = frame - 1;
            clock.readings[from] = seconds[from];
            lowest = 0;
            highest = std::numeric_limits<double>::max();
        }
        lowest = std::max(lowest, (seconds[frame] - seconds[from] - tolerance) / (frame - from));
        highest = std::min(highest, (seconds[frame] - seconds[from] + tolerance) / (frame - from));
    }
    const double rate = last / seconds.back();
    const bool isEven = std::ranges::all_of(std::views::iota(0, last),
                                            [&](int frame) { return std::abs(frame / rate - seconds[frame]) < 0.01; });
    if (isEven && CapsuleClock::isPlausibleRate(rate)) {
        return {.captureRate = std::round(rate * 1e6) / 1e6, .statedRepeats = 1};
    }
    clock.readings[last] = seconds.back();
    return clock;
}

std::optional<int> repeatsOf(std::span<const int> pictureLengths) {
    std::map<int, int> counts;
    for (const int length : pictureLengths) {
        ++counts[length];
    }
    const auto all = static_cast<double>(pictureLengths.size());
    if (all < 3 || counts[1] > 0.3 * all) {
        return 1;
    }
    const int usual = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    const auto even = std::ranges::count_if(pictureLengths, [&](int length) { return length % usual == 0; });
    const bool isEven =
        usual > 1 && usual <= CapsuleClock::mostFramesPerPicture && static_cast<double>(even) >= 0.7 * all;
    return isEven ? std::optional(usual) : std::nullopt;
}

std::optional<double> parseClockText(const QString& text) {
    static const QRegularExpression form(R"(^(\d{1,2}):([0-5]\d):([0-5]\d)$)");
    const QRegularExpressionMatch match = form.match(text.trimmed());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return 3600 * match.captured(1).toInt() + 60 * match.captured(2).toInt() + match.captured(3).toInt();
}

QString clockText(double seconds) {
    const auto whole = static_cast<long long>(seconds);
    return QString::asprintf("%02lld:%02lld:%02lld", whole / 3600, whole / 60 % 60, whole % 60);
}

QString countText(qint64 number) {
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(number);
}

} // namespace enteron
