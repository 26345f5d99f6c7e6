#pragma once

#include "learning/device.h"

#include <atomic>

namespace enteron {

/// Keeps work going on a GPU that runs out of memory or fails. Safe to share between threads.
class GpuFailover {
public:
    /// Does `count` items from `first` on. It must not mind being repeated after it has thrown.
    using Work = std::function<void(Device device, std::int64_t first, std::int64_t count)>;

    explicit GpuFailover(Device device, std::int64_t gpuBatch = 1, std::int64_t cpuBatch = 1)
        : m_gpuBatch(device == Device::Cuda ? gpuBatch : 0), m_cpuBatch(cpuBatch) {}

    /// Has `work` do all items, in batches. These halve when GPU memory runs out. If one item does not fit, or
    /// LibTorch fails on the GPU in another way, this and all later work runs on the CPU.
    void run(std::int64_t items, const Work& work);

    [[nodiscard]] Device device() const { return m_gpuBatch > 0 ? Device::Cuda : Device::Cpu; }

private:
    /// 0 on the CPU.
    std::atomic<std::int64_t> m_gpuBatch;
    std::int64_t m_cpuBatch;
};

/// A training batch is part of the recipe and cannot shrink, so training goes on from its checkpoint on the CPU.
template <typename Options, typename Train>
auto trainWithFailover(Options options, const Train& train) {
    decltype(train(options)) result{};
    GpuFailover(options.device).run(1, [&](Device device, std::int64_t, std::int64_t) {
        options.device = device;
        result = train(options);
    });
    return result;
}

} // namespace enteron
