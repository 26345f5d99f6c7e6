#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace enteron {

enum class Device : std::uint8_t { Cpu, Cuda };
enum class DeviceChoice : std::uint8_t { Auto, Cpu, Cuda };

/// Auto is Half on a GPU. On the CPU it is Int8 where the model's card shows that this costs no findings.
enum class Precision : std::uint8_t { Auto, Full, Half, Int8 };

/// Throws if CUDA is demanded and absent.
Device resolveDevice(DeviceChoice choice);

const char* deviceName(Device device);

/// Is told the cause, on the job's thread, whenever a job leaves a failed GPU for the CPU. One at a time; null for
/// none.
void listenForGpuFailure(std::function<void(const std::string&)> listener);
void reportGpuFailure(const std::string& cause);

/// Keeps LibTorch on the calling thread. Small networks run faster as one batch per core than as one batch on all.
void computeOnThisThreadOnly();

/// Stops the allocator from returning each layer's output to the system, which costs a page fault per 4 kB.
void reuseFreedMemory();

} // namespace enteron
