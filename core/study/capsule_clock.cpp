#include "study/capsule_clock.h"

#include <QLocale>

namespace enteron {

std::optional<double> CapsuleClock::secondsAt(int frame) const {
    const int picture = frame / framesPerPicture;
    return captureRate ? std::optional(picture / *captureRate) : std::nullopt;
}

QString CapsuleClock::position(int frame) const {
    return position({frame, frame});
}

QString CapsuleClock::position(FrameRange frames) const {
    const QString numbers = frames.count() == 1
                                ? tr("frame %1").arg(countText(frames.first))
                                : tr("frames %1–%2").arg(countText(frames.first), countText(frames.last));
    const std::optional<double> seconds = secondsAt(frames.first);
    return seconds ? clockText(*seconds) + " · " + numbers : numbers;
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
