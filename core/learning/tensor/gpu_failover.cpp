#include "learning/tensor/gpu_failover.h"

#include <c10/util/Exception.h>

namespace enteron {

void GpuFailover::run(std::int64_t items, const Work& work) {
    for (std::int64_t first = 0; first < items;) {
        std::int64_t gpuBatch = m_gpuBatch;
        const std::int64_t count = std::min(items - first, gpuBatch > 0 ? gpuBatch : m_cpuBatch);
        try {
            work(gpuBatch > 0 ? Device::Cuda : Device::Cpu, first, count);
            first += count;
        } catch (const c10::Error& error) {
            if (gpuBatch == 0) {
                throw;
            }
            if (count > 1 && dynamic_cast<const c10::OutOfMemoryError*>(&error) != nullptr) {
                m_gpuBatch.compare_exchange_strong(gpuBatch, count / 2);
            } else if (m_gpuBatch.exchange(0) > 0) {
                reportGpuFailure(error.msg().substr(0, error.msg().find('\n')));
            }
        }
    }
}

} // namespace enteron
