#include "study/file_writing.h"

#include "study/error.h"
#include "study/interruption.h"

#include <QDir>
#include <QSaveFile>
#include <QTemporaryDir>

namespace enteron {

namespace {

/// QSaveFile takes a write that stops halfway for a success, and would commit the stump.
class WholeFile final : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* data, qint64 size) override {
        for (qint64 done = 0; done < size;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written < 0) {
                return written;
            }
            done += written;
        }
        return size;
    }
};

/// Folders first, so that no list is there before the pictures that it names.
void moveInto(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (!is_directory(from) || !exists(to)) {
        rename(from, to);
        return;
    }
    for (const QFileInfo& entry : QDir(from).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::DirsFirst)) {
        moveInto(entry.filesystemFilePath(), to / entry.filesystemFilePath().filename());
    }
}

} // namespace

Error writeFailure(const QString& path, const QString& cause) {
    return Error(QCoreApplication::translate("Files", "%1 cannot be written: %2.").arg(path, cause));
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    throwIfInterrupted();
    WholeFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        if (file.commit()) {
            return;
        }
    }
    throw writeFailure(path, file.errorString());
}

void writeFolder(const QString& path, const std::function<void(const QDir&)>& write) {
    const QDir target(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    const bool isNew = !QFileInfo::exists(target.path());
    makeFolder(isNew ? QFileInfo(target.path()).path() : target.path());
    const QTemporaryDir work(isNew ? target.path() + ".part-XXXXXX" : target.filePath(".part-XXXXXX"));
    if (!work.isValid()) {
        throw writeFailure(path, work.errorString());
    }
    write(work.path());
    try {
        moveInto(QDir(work.path()).filesystemPath(), target.filesystemPath());
    } catch (const std::filesystem::filesystem_error& error) {
        throw writeFailure(path, QString::fromStdString(error.code().message()));
    }
}

void keepPrivate(const QString& path) {
    using std::filesystem::perms;
    std::error_code ignored; // Some file systems have no permissions, and a missing file needs none.
    std::filesystem::permissions(QFileInfo(path).filesystemFilePath(), perms::group_all | perms::others_all,
                                 std::filesystem::perm_options::remove, ignored);
}

QString makePrivateFolder(const QString& path) {
    makeFolder(path);
    keepPrivate(path);
    return path;
}

void makeFolder(const QString& path) {
    std::error_code error;
    std::filesystem::create_directories(QDir(path).filesystemAbsolutePath(), error);
    if (error) {
        throw Error(QCoreApplication::translate("Files", "The folder %1 cannot be created: %2.")
                        .arg(path, QString::fromStdString(error.message())));
    }
}

} // namespace enteron
