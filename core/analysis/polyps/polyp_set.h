#pragma once

#include "learning/samples.h"
#include "study/listed_polyp_image.h"

#include <QStringList>

namespace enteron {

/// One model input with a known diagnosis.
struct PolypSample {
    ListedPolypImage image;
    bool premalignant = false;
    /// In fractions of the picture; nothing for a whole frame.
    std::optional<QRectF> box;
    /// In pixels, for the baseline that knows only size.
    double boxArea = 0;
    /// The whole frame of a boxed row, which the list does not name itself.
    bool derived = false;
    QString fileHash;
};

/// Which rows of a list to use, and how.
struct PolypSelection {
    /// The premalignant labels to keep; all if empty. Benign ones are always kept.
    QStringList positives;
    /// All if empty.
    QStringList sources;
    /// Sources whose images are already cut to the polyp, and so count as boxed.
    QStringList cropSources;
};

/// Reads every image once, so a bad one is refused before any training.
std::vector<PolypSample> polypSamples(std::span<const ListedPolypImage> list, const PolypSelection& selection);

/// The box as fractions of the picture, cut to it. Throws if it lies outside.
std::optional<QRectF> boxInFractions(const ListedPolypImage& image, QSize picture);

/// As PolypCard::trainedOn holds it.
QString trainingHashOf(const QString& sha256);

class PolypInputs final : public Samples {
public:
    explicit PolypInputs(std::vector<PolypSample> samples);

    [[nodiscard]] const std::vector<SampleLabel>& labels() const override { return m_labels; }
    [[nodiscard]] LesionBox load(std::size_t index, InputSize size, std::span<std::uint8_t> rgb) const override;

    /// Both classes are drawn equally often within each source, so that its look says nothing; boxed images more than
    /// whole frames; and small sources more than their size alone would give.
    [[nodiscard]] std::vector<double> samplingWeights() const;

private:
    std::vector<PolypSample> m_samples;
    std::vector<SampleLabel> m_labels;
};

} // namespace enteron
