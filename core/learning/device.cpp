#include "learning/device.h"
#include "learning/failure.h"

#include <ATen/Parallel.h>
#include <torch/cuda.h>

#include <malloc.h>
#include <omp.h>

#include <ATen/Context.h>
#include <mutex>
#include <stdexcept>

namespace enteron {

namespace {

std::mutex listenerMutex;
std::function<void(const std::string&)> gpuFailureListener;

} // namespace

void listenForGpuFailure(std::function<void(const std::string&)> listener) {
    const std::scoped_lock lock(listenerMutex);
    gpuFailureListener = std::move(listener);
}

void reportGpuFailure(const std::string& cause) {
    if (const std::scoped_lock lock(listenerMutex); gpuFailureListener) {
        gpuFailureListener(
            failure(translate("Learning", "The GPU failed, and the work goes on on the CPU: {}"), cause).what());
    }
}

Device resolveDevice(DeviceChoice choice) {
    if (choice == DeviceChoice::Cpu) {
        return Device::Cpu;
    }
    if (torch::cuda::is_available()) {
        at::globalContext().setAllowTF32CuDNN(false); // So that fp32 means fp32.
        return Device::Cuda;
    }
    if (choice == DeviceChoice::Cuda) {
        throw failure(
            translate("Learning", "CUDA is not available: there is no NVIDIA GPU, or this build is for the CPU only."));
    }
    return Device::Cpu;
}

const char* deviceName(Device device) {
    return device == Device::Cuda ? "CUDA" : "CPU";
}

void computeOnThisThreadOnly() {
    // LibTorch sets each thread's count on first use, and at::set_num_threads would change it for all threads.
    at::internal::lazy_init_num_threads();
    omp_set_num_threads(1);
}

void reuseFreedMemory() {
    constexpr int megabyte = 1 << 20;
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, 1024 * megabyte);
    mallopt(M_TOP_PAD, 64 * megabyte);
}

} // namespace enteron
