#include "store/library_thread.h"

#include "study/error.h"

namespace enteron {

LibraryThread::LibraryThread(QString folder, std::chrono::milliseconds grace)
    : m_folder(std::move(folder)), m_grace(grace) {
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(-1);
}

LibraryThread::~LibraryThread() {
    m_interrupter.interruptAfter(m_grace);
    m_thread.start([this] { m_library.reset(); });
    m_thread.waitForDone();
}

void LibraryThread::post(std::function<void(Library&)> work, Failure onFailure) {
    postAside(
        [this, work = std::move(work)] {
            if (!m_library) {
                m_library = std::make_unique<Library>(m_folder);
            }
            work(*m_library);
        },
        std::move(onFailure));
}

void LibraryThread::postAside(std::function<void()> work, Failure onFailure) {
    m_thread.start([this, work = std::move(work), onFailure = std::move(onFailure)] {
        try {
            m_interrupter.watchThisThread();
            work();
        } catch (const Interrupted&) {
            return;
        } catch (const std::exception& error) {
            deliver([this, onFailure, message = messageOf(error)] {
                if (onFailure) {
                    onFailure(message);
                } else {
                    Q_EMIT failed(message);
                }
            });
        }
    });
}

void LibraryThread::deliver(std::function<void()> callback) {
    QMetaObject::invokeMethod(this, std::move(callback), Qt::QueuedConnection);
}

} // namespace enteron
