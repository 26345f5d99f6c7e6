#include "study/file_writing.h"

#include "study/error.h"

#include <QDir>
#include <QSaveFile>

namespace enteron {

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        if (file.commit()) {
            return;
        }
    }
    throw Error(QCoreApplication::translate("Files", "%1 cannot be written: %2.").arg(path, file.errorString()));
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
