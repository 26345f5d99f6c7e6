#pragma once

#include "study/reading.h"

#include <span>

namespace enteron {

enum class Agreement : std::uint8_t { Agreed, LabelsDiffer, OneReaderOnly };

/// What two readers made of one lesion. One of them may have missed it.
struct ComparedLesion {
    std::optional<Finding> first;
    std::optional<Finding> second;
    std::optional<Settlement> settlement;

    /// The first reader's finding, or else the second's.
    [[nodiscard]] const Finding& either() const;
    [[nodiscard]] QString settlementId() const;
    /// Subtypes agree with their general term.
    [[nodiscard]] Agreement agreement() const;
};

/// Pairs findings whose frames overlap or nearly do, those of one class first. In the order of the recording.
std::vector<ComparedLesion> compareReaders(const Reading& reading, const QString& first, const QString& second);

/// Replaces every earlier settlement that concerns the lesion's findings. No `kept` only withdraws those.
void settle(Reading& reading, const ComparedLesion& lesion, const std::optional<QString>& kept);

/// How often two readers said yes and no to the same cases.
struct AgreementTable {
    int both = 0;
    int firstOnly = 0;
    int secondOnly = 0;
    int neither = 0;

    void add(bool first, bool second);
    [[nodiscard]] int cases() const { return both + firstOnly + secondOnly + neither; }
    /// Cohen's. Nothing if both always said the same one thing, as chance then explains everything.
    [[nodiscard]] std::optional<double> kappa() const;
};

/// A stretch of this many pictures without a lesion is one case on which the readers agree.
constexpr int picturesPerCase = 100;

/// Within one study, whose cases are its lesions and its stretches without any. An empty class means any finding.
AgreementTable agreementWithin(std::span<const ComparedLesion> lesions, const QString& generalClass, int frameCount,
                               int framesPerPicture);

/// With each study as one case: whether the reader found anything of that class in it.
AgreementTable agreementAcross(std::span<const std::vector<ComparedLesion>> studies, const QString& generalClass);

} // namespace enteron
