#pragma once

#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace enteron::test {

/// In the checkout.
QString sourceFile(const QString& relativePath);

/// A script in tests/checkers, or a program of their environment, which `./dev test` creates.
Finished runChecker(const QString& name, const QStringList& arguments, const QByteArray& input = {});

/// Each object holds the arguments of write() in dicom.py. Throws if that fails.
void writeDicom(const QJsonArray& files);
/// What pydicom reads, by file name and keyword. The pictures go to `folder`, as NAME-FRAME.png.
QJsonObject readDicom(const QString& folder, const QStringList& files);

/// Writes these numbered pictures into a folder, and lists them.
QJsonArray numberedFiles(const QString& folder, int first, int count);

/// Free on loopback when it was asked for.
int freePort();

/// A real archive with the AE title ORTHANC, which serves ENTERON on loopback.
class Orthanc {
public:
    explicit Orthanc(const QJsonObject& settings = {});
    ~Orthanc();
    Q_DISABLE_COPY_MOVE(Orthanc)

    static QString program();
    [[nodiscard]] int port() const { return m_port; }
    /// Sends it every file below the folder.
    void receive(const QString& folder) const;

private:
    QTemporaryDir m_folder;
    int m_port = freePort();
    QProcess m_process;
};

} // namespace enteron::test

#define REQUIRE_ORTHANC()                                                                                              \
    if (enteron::test::Orthanc::program().isEmpty()) {                                                                 \
        QSKIP("Orthanc is not installed");                                                                             \
    }
