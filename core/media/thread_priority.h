#pragma once

#include <sys/resource.h>
#include <unistd.h>

#include <cstdint>

namespace enteron {

/// As nice values. The window and the frame on screen keep the default.
enum class Priority : std::uint8_t { Indexing = 5, Analysis = 12 };

/// For the calling thread and those it starts. QThread's priorities have no effect under Linux's default scheduler.
inline void lowerThreadPriority(Priority priority) {
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, 0) + static_cast<int>(priority));
}

} // namespace enteron
