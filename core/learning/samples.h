#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace enteron {

struct InputSize {
    int width = 0;
    int height = width;

    [[nodiscard]] std::size_t bytes() const { return static_cast<std::size_t>(width) * height * 3; }
};

struct SampleLabel {
    /// Indices into the model's classes; a frame may show several findings.
    std::vector<int> classes;
    /// Samples of one group are not independent: one video, one patient.
    std::string group;
    /// The data set or hospital.
    std::string source;
};

/// In fractions of a model input. Empty where no lesion is marked.
struct LesionBox {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;
};

/// Labelled model inputs, as the trainer reads them.
class Samples {
public:
    virtual ~Samples() = default;

    [[nodiscard]] virtual const std::vector<SampleLabel>& labels() const = 0;
    /// Writes interleaved 8-bit RGB. Called from several threads at once.
    [[nodiscard]] virtual LesionBox load(std::size_t index, InputSize size, std::span<std::uint8_t> rgb) const = 0;
};

} // namespace enteron
