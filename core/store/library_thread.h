#pragma once

#include "store/library.h"
#include "study/interruption.h"

#include <QObject>
#include <QPointer>
#include <QThreadPool>

namespace enteron {

/// Runs work on the library in order, on a thread with its own connection, so that the window never waits for the
/// disk. Work that was posted runs before the thread ends. From `grace` after its end began, work that reads or writes
/// other files is interrupted.
class LibraryThread : public QObject {
    Q_OBJECT

public:
    using Failure = std::function<void(const QString&)>;

    explicit LibraryThread(QString folder, std::chrono::milliseconds grace = {});
    ~LibraryThread() override;

    [[nodiscard]] const QString& folder() const { return m_folder; }

    /// If `work` throws, `onFailure` gets the message on this object's thread; without one, failed() is emitted.
    void post(std::function<void(Library&)> work, Failure onFailure = {});

    /// For work that needs no open library, such as listing the backups of a damaged one.
    void postAside(std::function<void()> work, Failure onFailure = {});

    /// Hands the result of `work` to `done` on this object's thread, if `receiver` still exists. If it does not, or if
    /// there is no `onFailure`, a failure is emitted as failed().
    template <typename Work, typename Done>
    void ask(QObject* receiver, Work work, Done done, const Failure& onFailure = {}) {
        const QPointer alive(receiver);
        post(
            [this, alive, work = std::move(work), done = std::move(done)](Library& library) {
                deliver([alive, done, result = work(library)]() mutable {
                    if (alive) {
                        done(std::move(result));
                    }
                });
            },
            [this, alive, onFailure](const QString& message) {
                if (alive && onFailure) {
                    onFailure(message);
                } else {
                    Q_EMIT failed(message);
                }
            });
    }

Q_SIGNALS:
    void failed(const QString& message);

private:
    void deliver(std::function<void()> callback);

    QString m_folder;
    std::chrono::milliseconds m_grace;
    Interrupter m_interrupter;
    std::unique_ptr<Library> m_library;
    QThreadPool m_thread;
};

} // namespace enteron
