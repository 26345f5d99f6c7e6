#include "store/library_lock.h"

#include "study/file_writing.h"

#include <fcntl.h>

namespace enteron {

LibraryLock::LibraryLock(const QString& libraryFolder, Part part, qint64 run)
    : m_file(libraryFolder + "/library.lock"), m_byte(static_cast<qint64>(part) + run) {
    if (!m_file.open(QIODevice::ReadWrite, QFile::ReadOwner | QFile::WriteOwner)) {
        throw writeFailure(libraryFolder, m_file.errorString());
    }
}

void LibraryLock::take() {
    lock(F_OFD_SETLKW, F_WRLCK);
}

bool LibraryLock::tryTake() {
    return lock(F_OFD_SETLK, F_WRLCK);
}

void LibraryLock::share() {
    lock(F_OFD_SETLKW, F_RDLCK);
}

bool LibraryLock::lock(int command, int type) {
    // This kind of lock belongs to the open file and not to the process, and works over NFS and SMB.
    struct flock range{.l_type = static_cast<short>(type), .l_whence = SEEK_SET, .l_start = m_byte, .l_len = 1};
    while (fcntl(m_file.handle(), command, &range) != 0) {
        if (command == F_OFD_SETLK && (errno == EAGAIN || errno == EACCES)) {
            return false;
        }
        if (errno != EINTR) {
            throw writeFailure(m_file.fileName(), qt_error_string());
        }
    }
    return true;
}

} // namespace enteron
