#include "study/interruption.h"

namespace enteron {
namespace {

thread_local const Interrupter* watcher = nullptr;

} // namespace

void Interrupter::watchThisThread() const {
    watcher = this;
}

bool isInterrupted() {
    return watcher != nullptr && watcher->isDue();
}

void throwIfInterrupted() {
    if (isInterrupted()) {
        throw Interrupted(); // NOLINT(bugprone-std-exception-baseclass)
    }
}

} // namespace enteron
