#pragma once

#include "learning/tensor/encoder.h"

namespace enteron {

/// In a model file, the name of the tensor that holds them.
constexpr auto rangesName = "int8_ranges";

/// How large each channel of each map of an encoder's chain gets, from which its int8 form is derived.
class RangeMeter {
public:
    explicit RangeMeter(const Encoder& encoder) : m_encoder(encoder) {}

    /// N × side × side × 3, from 0 to 255.
    void add(const torch::Tensor& pictures);
    /// One map's after another's.
    [[nodiscard]] torch::Tensor ranges() const;

private:
    const Encoder& m_encoder;
    /// A row for each picture.
    std::vector<torch::Tensor> m_largest;
};

} // namespace enteron
