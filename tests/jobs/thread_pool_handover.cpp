// Qt is not instrumented, so ThreadSanitizer cannot see that a pool's task starts after it was handed over, and would
// report every task. This tells it that, and no more.
#ifdef __SANITIZE_THREAD__

#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

class HandedOver final : public QRunnable {
public:
    explicit HandedOver(QRunnable* task) : m_task(task) { __tsan_release(this); }

    void run() override {
        __tsan_acquire(this);
        m_task->run();
    }

private:
    std::unique_ptr<QRunnable> m_task;
};

} // namespace

void QThreadPool::start(QRunnable* task, int priority) {
    static const auto original = reinterpret_cast<void (*)(QThreadPool*, QRunnable*, int)>(
        dlsym(RTLD_NEXT, "_ZN11QThreadPool5startEP9QRunnablei"));
    original(this, task->autoDelete() ? new HandedOver(task) : task, priority);
}

#endif
