#include "tests/support/fixtures.h"

#include "study/file_writing.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

namespace enteron::test {

QString sharedFile(const QString& relativePath) {
    const QString root = qEnvironmentVariable("ENTERON_DATA");
    return root.isEmpty() ? QString() : QDir(root).absoluteFilePath(relativePath);
}

QTemporaryDir isolatePreferences() {
    QTemporaryDir folder;
    for (const char* name : {"TEST_PREFERENCES", "XDG_CONFIG_HOME"}) {
        qputenv(name, QFile::encodeName(folder.path()));
    }
    return folder;
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::runtime_error("cannot read " + path.toStdString());
    }
    return file.readAll();
}

QString writeBytes(const QString& path, const QByteArray& bytes) {
    makeFolder(QFileInfo(path).path());
    writeFile(path, [&](QIODevice& out) { out.write(bytes); });
    return path;
}

void cutShort(const QString& path, double share) {
    QFile::resize(path, static_cast<qint64>(static_cast<double>(QFileInfo(path).size()) * share));
}

Finished runProgram(const QString& program, const QStringList& arguments, const QByteArray& input,
                    const std::function<void()>& beforeStart) {
    QProcess process;
    if (beforeStart) {
        process.setChildProcessModifier(beforeStart);
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {.exitCode = ended ? process.exitCode() : -1,
            .output = QString::fromUtf8(process.readAllStandardOutput()),
            .errors = QString::fromUtf8(process.readAllStandardError())};
}

QString builtProgram(const QString& name) {
    return QCoreApplication::applicationDirPath() + u'/' + name;
}

int rounds(int quick, int thorough) {
    return qEnvironmentVariableIsSet("ENTERON_THOROUGH") ? thorough : quick;
}

QStringList pdfPages(const QString& path) {
    QStringList pages = runProgram("pdftotext", {"-raw", path, "-"}).output.split(u'\f', Qt::SkipEmptyParts);
    for (QString& page : pages) {
        page = page.simplified();
    }
    return pages;
}

} // namespace enteron::test
