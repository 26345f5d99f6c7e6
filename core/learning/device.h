#pragma once

#include <cstdint>

namespace enteron {

enum class Device : std::uint8_t { Cpu, Cuda };
enum class DeviceChoice : std::uint8_t { Auto, Cpu, Cuda };

/// Reduced is int8, on the CPU. Auto takes it where the model's card shows that it costs no findings.
enum class Precision : std::uint8_t { Auto, Full, Reduced };

/// Throws if CUDA is demanded and absent.
Device resolveDevice(DeviceChoice choice);

const char* deviceName(Device device);

/// Keeps LibTorch on the calling thread. Small networks run faster as one batch per core than as one batch on all.
void computeOnThisThreadOnly();

/// Stops the allocator from returning each layer's output to the system, which costs a page fault per 4 kB.
void reuseFreedMemory();

} // namespace enteron
