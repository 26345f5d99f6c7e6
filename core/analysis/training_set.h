#pragma once

#include "learning/samples.h"
#include "study/labelled_frame.h"

namespace enteron {

/// "normal", then the other labels of these frames in alphabetical order.
std::vector<std::string> classesOf(std::span<const LabelledFrame> frames);

std::vector<LabelledFrame> framesOfSplit(std::span<const LabelledFrame> frames, const QString& split);

/// Throws if a label is none of `classes`.
std::vector<SampleLabel> sampleLabels(std::span<const LabelledFrame> frames, std::span<const std::string> classes);

/// Image files as the trainer reads them. They are decoded on demand, so a set of any size fits in memory.
class ImageSamples final : public Samples {
public:
    ImageSamples(std::vector<LabelledFrame> frames, std::span<const std::string> classes);

    [[nodiscard]] const std::vector<SampleLabel>& labels() const override { return m_labels; }
    [[nodiscard]] LesionBox load(std::size_t index, InputSize size, std::span<std::uint8_t> rgb) const override;

private:
    std::vector<LabelledFrame> m_frames;
    std::vector<SampleLabel> m_labels;
};

} // namespace enteron
