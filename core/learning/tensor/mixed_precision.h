#pragma once

#include <ATen/autocast_mode.h>

namespace enteron {

/// While it lives, this thread's convolutions and matrix products run in `type`, which is a half-precision one or fp32.
class MixedPrecision {
public:
    /// bfloat16 on a device that is faster so. It has fp32's range, so that gradients need no scaling.
    explicit MixedPrecision(at::Device device)
        : MixedPrecision(device, device.is_cuda() || cpuHasBfloat16() ? at::kBFloat16 : at::kFloat) {}
    MixedPrecision(at::Device device, at::ScalarType type) : m_type(device.type()) {
        if (type != at::kFloat) {
            at::autocast::set_autocast_dtype(m_type, type);
            at::autocast::set_autocast_enabled(m_type, true);
        }
    }
    ~MixedPrecision() {
        at::autocast::set_autocast_enabled(m_type, false);
        at::autocast::clear_cache();
    }
    MixedPrecision(const MixedPrecision&) = delete;
    MixedPrecision& operator=(const MixedPrecision&) = delete;
    MixedPrecision(MixedPrecision&&) = delete;
    MixedPrecision& operator=(MixedPrecision&&) = delete;

    static bool cpuHasBfloat16() {
#ifdef __x86_64__
        return __builtin_cpu_supports("avx512bf16");
#else
        return false;
#endif
    }

private:
    at::DeviceType m_type;
};

} // namespace enteron
