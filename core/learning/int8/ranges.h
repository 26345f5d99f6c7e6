#pragma once

#include "learning/tensor/encoder.h"

namespace enteron {

/// In a model file, the name of the tensor that holds them.
constexpr auto rangesName = "int8_ranges";
/// And of a row of gains and a row of offsets, which bring each int8 feature closest to its exact value.
constexpr auto correctionName = "int8_correction";

/// How large each channel of each map of an encoder's chain gets, from which its int8 form is derived.
class RangeMeter {
public:
    explicit RangeMeter(const Encoder& encoder) : m_encoder(encoder) {}

    /// N × side × side × 3, from 0 to 255.
    void add(const torch::Tensor& pictures);
    /// A row of largest magnitudes and a row of means, with one map's channels after another's.
    [[nodiscard]] torch::Tensor ranges() const;

private:
    const Encoder& m_encoder;
    /// Both rows, for each picture.
    std::vector<torch::Tensor> m_figures;
};

} // namespace enteron
