#pragma once

#include <QFile>

namespace enteron {

/// Keeps threads and programs out of each other's way. The system releases it when its holder dies, however that
/// happens.
class LibraryLock {
public:
    enum class Part : std::uint8_t { Opening, Use, Backups, Runs };

    /// Holds nothing yet. There is one lock for each run. Throws if the library cannot be written.
    LibraryLock(const QString& libraryFolder, Part part, qint64 run = 0);

    /// Waits for it.
    void take();
    [[nodiscard]] bool tryTake();
    /// Waits while another has taken it. Any number can share it.
    void share();

private:
    bool lock(int command, int type);

    QFile m_file;
    qint64 m_byte;
};

} // namespace enteron
