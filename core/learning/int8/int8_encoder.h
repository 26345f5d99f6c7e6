#pragma once

#include "learning/tensor/encoder.h"

namespace enteron {

/// A frozen encoder's chain in 8-bit integers, run by oneDNN. It serves any number of threads.
class Int8Encoder {
public:
    virtual ~Int8Encoder() = default;

    /// One model input's bytes to its spatial map, as channels-last floats.
    virtual void run(const std::uint8_t* picture, float* map) const = 0;
    /// Rows, columns and channels.
    [[nodiscard]] virtual std::array<std::int64_t, 3> mapShape() const = 0;
};

/// From a model file's tensors. Only in a build with oneDNN, which defines ENTERON_INT8.
std::unique_ptr<Int8Encoder> makeInt8Encoder(const Encoder& encoder, const NamedTensors& stored, int side);

} // namespace enteron
