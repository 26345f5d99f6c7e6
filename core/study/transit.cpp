#include "study/transit.h"

#include <ranges>

namespace enteron {

QString Duration::text() const {
    return QString(atLeast ? "> " : "") + (approximate ? "≈ " : "") + clockText(seconds);
}

QString Location::text() const {
    const QHash<QString, QString> organs{{"oesophagus", TransitTimes::tr("Oesophagus")},
                                         {"stomach", TransitTimes::tr("Stomach")},
                                         {"small_bowel", TransitTimes::tr("Small bowel")},
                                         {"colon", TransitTimes::tr("Colon")}};
    QStringList parts{organs.value(organ)};
    if (share) {
        parts << TransitTimes::tr("%1% of transit time").arg(qRound(100 * *share));
    }
    if (tertile) {
        parts << (share ? TransitTimes::tr("tertile %1") : TransitTimes::tr("tertile %1 up to the last image"))
                     .arg(*tertile);
    }
    return parts.join(", ");
}

TransitTimes::TransitTimes(const Reading& reading, std::optional<int> frameCount)
    : m_clock(reading.details.clock), m_gastric(reading.frameOf(LandmarkKind::Gastric)),
      m_duodenal(reading.frameOf(LandmarkKind::Duodenal)), m_caecal(reading.frameOf(LandmarkKind::Caecal)) {
    if (m_caecal) {
        m_completeness = Completeness::Reached;
    } else if (!reading.answer(caecumQuestion).isEmpty()) {
        m_completeness = Completeness::NotReached;
        m_lastFrame = frameCount ? std::optional(*frameCount - 1) : std::nullopt;
    }
}

QString TransitTimes::completenessText() const {
    return QStringList{QString(), tr("Caecum reached"), tr("Caecum not reached")}.at(static_cast<int>(m_completeness));
}

std::optional<Duration> TransitTimes::between(std::optional<int> start, std::optional<int> end) const {
    const std::optional<int> last = end ? end : m_lastFrame;
    if (!start || !last) {
        return std::nullopt;
    }
    const std::optional<double> from = m_clock.secondsAt(*start);
    const std::optional<double> to = m_clock.secondsAt(*last);
    if (!from || !to) {
        return std::nullopt;
    }
    return Duration{*to - *from, m_clock.isInterpolated(*start) || m_clock.isInterpolated(*last), !end};
}

std::optional<double> TransitTimes::shareAt(int frame) const {
    const std::optional<Duration> whole = smallBowel();
    const std::optional<Duration> part = between(m_duodenal, frame);
    return whole && part && whole->seconds > 0 ? std::optional(part->seconds / whole->seconds) : std::nullopt;
}

std::vector<int> TransitTimes::tertileStarts() const {
    const int start = m_duodenal.value_or(0);
    if (!shareAt(start)) {
        return {};
    }
    const auto frames = std::views::iota(start, m_caecal.value_or(m_lastFrame.value_or(start)));
    std::vector<int> starts;
    for (const int tertile : {2, 3}) {
        starts.push_back(
            *std::ranges::partition_point(frames, [&](int frame) { return locate(frame).tertile < tertile; }));
    }
    return starts;
}

Location TransitTimes::locate(int frame) const {
    if (m_caecal && frame >= *m_caecal) {
        return {.organ = "colon"};
    }
    if (m_gastric && frame < *m_gastric) {
        return {.organ = "oesophagus"};
    }
    if (!m_duodenal || frame < *m_duodenal) {
        return {.organ = m_gastric && m_duodenal ? "stomach" : ""};
    }
    if (m_completeness == Completeness::NotStated) {
        return {};
    }
    Location location{.organ = "small_bowel"};
    if (const std::optional<double> share = shareAt(frame)) {
        // A frame on a boundary begins the next tertile, however the division rounds.
        location.tertile = std::min(3, 1 + static_cast<int>(3 * *share + 1e-9));
        location.share = m_caecal ? share : std::nullopt;
    }
    return location;
}

} // namespace enteron
