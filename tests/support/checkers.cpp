#include "tests/support/checkers.h"

#include "tests/support/clips.h"

#include <QJsonDocument>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTest>

namespace enteron::test {
namespace {

Finished succeeded(Finished finished) {
    if (finished.exitCode != 0) {
        throw std::runtime_error(finished.errors.toStdString());
    }
    return finished;
}

} // namespace

QString sourceFile(const QString& relativePath) {
    return SOURCE_FOLDER "/" + relativePath;
}

Finished runChecker(const QString& name, const QStringList& arguments, const QByteArray& input) {
    const QString programs = qEnvironmentVariable("ENTERON_CHECKERS") + "/bin/";
    return name.endsWith(".py") ? runProgram(programs + "python",
                                             QStringList{"-P", SOURCE_FOLDER "/tests/checkers"
                                                                             "/" +
                                                                   name} +
                                                 arguments,
                                             input)
                                : runProgram(programs + name, arguments, input);
}

void writeDicom(const QJsonArray& files) {
    succeeded(runChecker("dicom.py", {"write"}, QJsonDocument(files).toJson()));
}

QJsonObject readDicom(const QString& folder, const QStringList& files) {
    return QJsonDocument::fromJson(
               succeeded(runChecker("dicom.py", QStringList{"read", folder} + files)).output.toUtf8())
        .object();
}

QJsonArray numberedFiles(const QString& folder, int first, int count) {
    QDir().mkpath(folder);
    QJsonArray paths;
    for (int number = first; number < first + count; ++number) {
        paths.append(QString("%1/%2.png").arg(folder).arg(number));
        numberedPicture(number).save(paths.last().toString());
    }
    return paths;
}

int freePort() {
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

QString Orthanc::program() {
    return QStandardPaths::findExecutable("Orthanc", {"/usr/sbin", "/usr/local/sbin"});
}

Orthanc::Orthanc(const QJsonObject& settings) {
    QJsonObject all{{"StorageDirectory", m_folder.path()},
                    {"HttpServerEnabled", false},
                    {"DicomPort", m_port},
                    {"DicomAet", "ORTHANC"},
                    {"DefaultEncoding", "Utf8"},
                    {"DicomCheckCalledAet", true},
                    {"DicomCheckModalityHost", true},
                    {"DicomAlwaysAllowStore", false},
                    {"DicomModalities", QJsonObject{{"enteron", QJsonArray{"ENTERON", "127.0.0.1", 1}}}}};
    for (const QString& key : settings.keys()) {
        all[key] = settings[key];
    }
    const QString log = m_folder.filePath("log");
    m_process.setStandardErrorFile(log);
    m_process.start(program(), {writeBytes(m_folder.filePath("orthanc.json"), QJsonDocument(all).toJson())});
    if (!QTest::qWaitFor([&] { return contentsOf(log).contains("Orthanc has started"); }, 60'000)) {
        throw std::runtime_error(contentsOf(log).toStdString());
    }
}

Orthanc::~Orthanc() {
    m_process.kill();
    m_process.waitForFinished();
}

void Orthanc::receive(const QString& folder) const {
    succeeded(runProgram("dcmsend", {"+sd", "+r", "-dn", "-aet", "ENTERON", "-aec", "ORTHANC", "127.0.0.1",
                                     QString::number(m_port), folder}));
}

} // namespace enteron::test
