#pragma once

#include <ATen/autocast_mode.h>

namespace enteron {

/// While it lives, this thread's convolutions and matrix products run in bfloat16, on a device that is faster so.
class MixedPrecision {
public:
    explicit MixedPrecision(at::Device device) : m_type(device.type()) {
        at::autocast::set_autocast_dtype(m_type, at::kBFloat16);
        at::autocast::set_autocast_enabled(m_type, device.is_cuda() || cpuHasBfloat16());
    }
    ~MixedPrecision() {
        at::autocast::set_autocast_enabled(m_type, false);
        at::autocast::clear_cache();
    }
    MixedPrecision(const MixedPrecision&) = delete;
    MixedPrecision& operator=(const MixedPrecision&) = delete;
    MixedPrecision(MixedPrecision&&) = delete;
    MixedPrecision& operator=(MixedPrecision&&) = delete;

private:
    static bool cpuHasBfloat16() {
#ifdef __x86_64__
        return __builtin_cpu_supports("avx512bf16");
#else
        return false;
#endif
    }

    at::DeviceType m_type;
};

} // namespace enteron
