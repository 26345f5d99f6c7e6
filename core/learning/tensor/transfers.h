#pragma once

#include "learning/device.h"
#include "learning/samples.h"

#include <c10/core/StreamGuard.h>
#include <torch/types.h>

namespace enteron {

/// While it lives, this thread's GPU work has a stream of its own, so that one thread's copies overlap another's
/// computing. It does nothing on the CPU.
class OwnStream {
public:
    explicit OwnStream(Device device);

private:
    c10::OptionalStreamGuard m_guard;
};

/// Model inputs, one after another, as N × height × width × 3 bytes on the device. They reach a GPU through pinned
/// memory, without waiting. Black ones fill up a batch of fewer than `least`.
torch::Tensor upload(std::span<const std::uint8_t> pictures, InputSize size, Device device, std::int64_t least = 0);

/// Any tensor's values. Throws unless all are finite, which on a GPU counts as its failure.
std::vector<float> download(const torch::Tensor& values);

} // namespace enteron
