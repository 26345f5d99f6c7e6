#pragma once

#include "study/reading.h"

namespace enteron {

/// Its one answer is that the caecum was not reached. That it was follows from its landmark.
inline const QString caecumQuestion = QStringLiteral("caecum");

enum class Completeness : std::uint8_t { NotStated, Reached, NotReached };

struct Duration {
    double seconds = 0;
    /// From an interpolated time.
    bool approximate = false;
    /// The recording ended first.
    bool atLeast = false;

    /// "04:10:00", "≈ 04:10:00" or "> 04:10:00".
    [[nodiscard]] QString text() const;
};

struct Location {
    /// "oesophagus", "stomach", "small_bowel" or "colon"; empty if the landmarks do not tell.
    QString organ;
    /// The share of the small-bowel transit time.
    std::optional<double> share;
    /// From 1.
    std::optional<int> tertile;

    /// "Small bowel, 42% of transit time, 2nd tertile"; empty if nothing is known.
    [[nodiscard]] QString text() const;
};

/// What follows from a reading's landmarks and clock.
class TransitTimes {
    Q_DECLARE_TR_FUNCTIONS(TransitTimes)

public:
    TransitTimes(const Reading& reading, std::optional<int> frameCount);

    [[nodiscard]] Completeness completeness() const { return m_completeness; }
    [[nodiscard]] QString completenessText() const;
    [[nodiscard]] std::optional<Duration> gastric() const { return between(m_gastric, m_duodenal); }
    [[nodiscard]] std::optional<Duration> smallBowel() const { return between(m_duodenal, m_caecal); }
    /// The first frames of the second and third tertile.
    [[nodiscard]] std::vector<int> tertileStarts() const;
    [[nodiscard]] Location locate(int frame) const;

private:
    /// Without an end, up to the last image if the caecum was not reached.
    [[nodiscard]] std::optional<Duration> between(std::optional<int> start, std::optional<int> end) const;
    [[nodiscard]] std::optional<double> shareAt(int frame) const;

    CapsuleClock m_clock;
    std::optional<int> m_gastric;
    std::optional<int> m_duodenal;
    std::optional<int> m_caecal;
    std::optional<int> m_lastFrame;
    Completeness m_completeness = Completeness::NotStated;
};

} // namespace enteron
