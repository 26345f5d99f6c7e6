#pragma once

#include <atomic>
#include <chrono>

namespace enteron {

/// Unwinds work that is no longer wanted. It is no std::exception, so that nothing takes it for a failure.
struct Interrupted {};

/// Ends one thread's work at the next file or picture that it reads or writes.
class Interrupter {
public:
    /// Must outlive that thread's work.
    void watchThisThread() const;
    /// From any thread.
    void interruptAfter(std::chrono::milliseconds grace) { m_deadline = std::chrono::steady_clock::now() + grace; }
    void withdraw() { m_deadline = std::chrono::steady_clock::time_point::max(); }
    [[nodiscard]] bool isDue() const { return std::chrono::steady_clock::now() >= m_deadline.load(); }

private:
    std::atomic<std::chrono::steady_clock::time_point> m_deadline = std::chrono::steady_clock::time_point::max();
};

bool isInterrupted();
void throwIfInterrupted();

} // namespace enteron
