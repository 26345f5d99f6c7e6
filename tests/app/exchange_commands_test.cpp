#include "tests/app/program.h"
#include "tests/support/checkers.h"
#include "tests/support/clips.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QStandardPaths>
#include <QTcpServer>

namespace enteron::test {
namespace {

QJsonObject jsonIn(const QString& path) {
    return QJsonDocument::fromJson(contentsOf(path)).object();
}

QStringList filesIn(const QString& folder) {
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
        paths << file.filePath();
    }
    return paths;
}

const QByteArray findings =
    "Findings of the ward;;\r\n\r\nFirst Frame;Last frame;LABEL;Note;Reader;Saurin;Marks\r\n"
    "3;6;Deep ulcer;\"=1+1; "
    "\"\"ß\"\"\";Ann;p2;\"[{\"\"frame\"\":5,\"\"x\"\":0.31,\"\"y\"\":0.7,\"\"width\"\":0.2,\"\"height\"\":-0.3,"
    "\"\"shape\"\":\"\"arrow\"\"},{\"\"frame\"\":3,\"\"x\"\":0.3,\"\"y\"\":0.3,\"\"width\"\":0.123456,\"\"height\"\":0."
    "2}]\"\r\n"
    "9;9;angioectasia;;Ann;;\r\n1;1;first_gastric;;Ann;;\r\n4;4;first_duodenal;;Ann;;\r\n";

} // namespace

class ExchangeCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_recording = m_folder.filePath("IM0001");

    [[nodiscard]] Finished in(const QString& library, const QStringList& arguments) const {
        return enteron(arguments + QStringList{"--library", m_folder.filePath(library)});
    }

    /// Returns what it printed.
    QString must(const QString& library, const QStringList& arguments) const { // NOLINT(modernize-use-nodiscard)
        const Finished finished = in(library, arguments);
        if (finished.exitCode != 0) {
            throw std::runtime_error(finished.errors.toStdString());
        }
        return finished.output.trimmed();
    }

    [[nodiscard]] QString exported(const QString& library, const QString& format) const {
        const QString path = m_folder.filePath(library + u'-' + format);
        must(library, {"export", "1", "--format", format, "--out", path});
        return path;
    }

    /// Without what differs from one export to the next.
    [[nodiscard]] QJsonObject reading(const QString& library) const {
        QJsonObject json = jsonIn(exported(library, "json"));
        json.remove("exported_at");
        return json;
    }

    void setUpPacs(const QString& library, int port, const QStringList& more = {},
                   const QString& host = "127.0.0.1") const {
        must(library,
             QStringList{"pacs", "setup", "--host", host, "--port", QString::number(port), "--title", "ORTHANC"} +
                 more);
    }

private Q_SLOTS:
    void initTestCase() {
        writeDicom({QJsonObject{{"path", m_recording},
                                {"pictures", QJsonArray::fromStringList(filesIn(practiceFolder()).first(12))},
                                {"FrameTime", 500},
                                {"SOPClassUID", "1.2.840.10008.5.1.4.1.1.7.4"},
                                {"syntax", "1.2.840.10008.1.2.4.50"},
                                {"PhotometricInterpretation", "YBR_FULL_422"}}});
        QCOMPARE(must("ward", {"analyze", m_recording}), "1");
        must("ward", {"import", "1", writeBytes(m_folder.filePath("findings.csv"), "\xef\xbb\xbf" + findings)});
        const QJsonObject json = reading("ward");
        QCOMPARE(json["patient"]["name"], "Test, Jürgen");
        QCOMPARE(json["accession"], "A-17");
        QCOMPARE(json["findings"][1]["time_s"], 4.5);
    }

    void jsonCocoAndBundlesImportAgainWithoutLoss() {
        const QJsonObject original = reading("ward");
        for (const QString format : {"json", "coco", "bundle"}) {
            const QString file = exported("ward", format);
            must(format, {"analyze", m_recording});
            must(format, {"import", "1", file});
            QCOMPARE(reading(format), original);
            VERIFY_CONTAINS(in(format, {"import", "1", file}).errors, "added: 0. Already there: 2");
            QCOMPARE(reading(format), original);

            must("other", {"analyze", filesIn(practiceFolder()).last()});
            const Finished refused = in("other", {"import", "1", file});
            QCOMPARE(refused.exitCode, 1);
            VERIFY_CONTAINS(refused.errors, "another recording");
        }
        QCOMPARE(must("collected", {"import", exported("ward", "bundle")}), "1");
        QCOMPARE(reading("collected"), original);
    }

    void anotherToolsCocoImports() {
        const QString file = writeBytes(
            m_folder.filePath("other.json"),
            "{\"images\":[{\"id\":7,\"file_name\":\"frames/"
            "frame_000011.PNG\",\"width\":200,\"height\":100}],\"categories\":[{\"id\":3,\"name\":\"Polyp\"}],"
            "\"annotations\":[{\"id\":1,\"image_id\":7,\"category_id\":3,\"bbox\":[50,25,100,50]}]}");
        must("tool", {"analyze", m_recording});
        must("tool", {"import", "1", file});
        const QJsonValue finding = reading("tool").value("findings")[0];
        QCOMPARE(finding["label"], "polyp");
        QCOMPARE(
            finding["marks"][0],
            QJsonObject({{"frame", 11}, {"shape", "box"}, {"x", 0.25}, {"y", 0.25}, {"width", 0.5}, {"height", 0.5}}));
    }

    void theExportsPassOtherPeoplesCheckers() {
        VERIFY_CONTAINS(in("ward", {"export", "1", "--format", "pdf", "--out", m_folder.filePath("a.pdf")}).errors,
                        "identifies the patient");
        QCOMPARE(runChecker("qpdf", {"--check", m_folder.filePath("a.pdf")}).exitCode, 0);
        const Finished coco = runChecker("coco.py", {exported("ward", "coco") + "/annotations.json"});
        QVERIFY2(coco.exitCode == 0, qPrintable(coco.errors));
        const Finished fhir = runChecker("fhir_bundle.py", {exported("ward", "fhir")});
        QCOMPARE(fhir.errors + fhir.output, "Patient Observation Observation Observation DiagnosticReport\n");

        const QStringList files = filesIn(exported("ward", "dicom"));
        QCOMPARE(files.size(), 3);
        for (const QJsonValue attributes : readDicom(m_folder.path(), files)) {
            QCOMPARE(attributes["StudyInstanceUID"], "1.2.3");
            QCOMPARE(attributes["PatientName"], "Test^Jürgen");
            QCOMPARE(attributes["AccessionNumber"], "A-17");
        }
        VERIFY_CONTAINS(pdfPages(m_folder.filePath("document.pdf")).join(u' '), "Deep ulcer");
        enteron({"frames", m_recording, "--at", "9", "--out", m_folder.path()});
        QCOMPARE(QImage(m_folder.filePath(QFileInfo(files[1]).fileName() + "-0.png")),
                 QImage(m_folder.filePath("9.png")));
        if (QStandardPaths::findExecutable("dciodvfy").isEmpty()) {
            QSKIP("dciodvfy is not installed");
        }
        for (const QString& file : files) {
            const Finished checked = runProgram("dciodvfy", {file});
            QVERIFY2(checked.exitCode == 0 && !checked.errors.contains("Error"), qPrintable(checked.errors));
        }
    }

    void aResearchExportLosesTheBurntInName() {
        REQUIRE_SHARED_DATA();
        const QString video = sharedFile("formats/video/repeated-with-text.mpg");
        must("research", {"analyze", video});
        must("research", {"import", "1",
                          writeBytes(m_folder.filePath("list.csv"),
                                     "first_frame,last_frame,label,note\n0,199,angiectasia,Secret")});
        const QString out = m_folder.filePath("released");
        must("research", {"export", "1", "--research", "--out", out, "--mask", "0.4,0.4,0.1,0.1"});
        const QList<QByteArrayList> rows = rowsOf(out + "/labels.csv");
        QCOMPARE(rows.size(), 41);
        QCOMPARE(rows[1][2], "angioectasia");
        const auto litIn = [](const QImage& picture, QRect area) {
            int lit = 0;
            for (int i = 0; i < area.width() * area.height(); ++i) {
                lit += qGray(picture.pixel(area.topLeft() + QPoint(i % area.width(), i / area.width()))) > 16 ? 1 : 0;
            }
            return lit;
        };
        const QRect text(0, 0, 576, 26);
        QCOMPARE(enteron({"frames", video, "--at", "0", "--out", m_folder.path()}).exitCode, 0);
        QCOMPARE_GT(litIn(QImage(m_folder.filePath("0.png")), text), 500);
        for (const QByteArrayList& row : rows.mid(1)) {
            const QImage picture(out + u'/' + row[0]);
            QCOMPARE(litIn(picture, text) + litIn(picture, {232, 232, 54, 54}), 0);
            QCOMPARE_GT(litIn(picture, picture.rect()), 200'000);
            QVERIFY(picture.textKeys().isEmpty());
        }
        QVERIFY(!contentsOf(out + "/labels.csv").contains("Secret") &&
                !contentsOf(out + "/labels.csv").contains("repeated"));
        QCOMPARE(QJsonDocument::fromJson(enteron({"evaluate", out, "--split", "all"}).output.toUtf8())["frames"], 40);
        VERIFY_CONTAINS(in("research", {"export", "1", "--research", "--out", out}).errors, "not an empty folder");
        must("research", {"export", "1", "--research", "--out", out + "-again"});
        QCOMPARE(rowsOf(out + "-again/labels.csv"), rows);
    }

    void aStudyGoesToAndFromARealPacs() {
        REQUIRE_ORTHANC();
        VERIFY_CONTAINS(in("pacs", {"pacs", "echo"}).errors, "No PACS has been set up");
        const Orthanc orthanc;
        orthanc.receive(m_recording);
        setUpPacs("pacs", orthanc.port());
        must("pacs", {"pacs", "echo"});
        QCOMPARE(must("pacs", {"pacs", "find", "--name", "Test, Jü"}).section(u'\n', 1),
                 "1.2.3,\"Test, Jürgen\",TEST-001,1960-02-29,2026-01-15,A-17,ES,");
        QCOMPARE(must("pacs", {"pacs", "find", "--since", "2026-01-16"}).count(u'\n'), 0);
        VERIFY_CONTAINS(in("pacs", {"pacs", "get", "9.9"}).errors, "no endoscopic pictures");
        QCOMPARE(must("pacs", {"analyze", must("pacs", {"pacs", "get", "1.2.3"})}), "1");
        QCOMPARE(reading("pacs").value("analysis"), reading("ward").value("analysis"));

        must("pacs", {"import", "1", m_folder.filePath("findings.csv")});
        VERIFY_CONTAINS(in("pacs", {"pacs", "send", "1"}).errors, "study 1: 3");
        const QString after = must("pacs", {"pacs", "find", "--id", "TEST-001"});
        QCOMPARE(after.count(u'\n'), 1);
        VERIFY_CONTAINS(after, "DOC ES");
        QCOMPARE(filesIn(must("pacs", {"pacs", "get", "1.2.3"})).size(), 1); // Its own key images are no recording.

        setUpPacs("pacs", orthanc.port(), {"--own-title", "STRANGER"});
        QCOMPARE(in("pacs", {"pacs", "find"}).exitCode, 1);
        must("pacs",
             {"pacs", "setup", "--host", "127.0.0.1", "--port", QString::number(orthanc.port()), "--title", "WRONG"});
        VERIFY_CONTAINS(in("pacs", {"pacs", "echo"}).errors, "Check both AE titles");
    }

    void aSilentOrAbsentPacsIsNamed() {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        setUpPacs("silent", silent.serverPort(), {"--timeout", "1"});
        VERIFY_CONTAINS(in("silent", {"pacs", "echo"}).errors, "no answer within 1 s");
        silent.close();
        VERIFY_CONTAINS(in("silent", {"pacs", "echo"}).errors, "cannot be reached");
    }

    void tlsChecksWhoAnswers() {
        REQUIRE_ORTHANC();
        const auto certificate = [this](const QString& name, const QString& address) {
            const QString path = m_folder.filePath(name);
            runProgram("openssl", {"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=" + name, "-addext",
                                   "subjectAltName=IP:" + address, "-keyout", path + ".key", "-out", path});
            return path;
        };
        const QString archive = certificate("archive", "127.0.0.1");
        const QString own = certificate("own", "127.0.0.1");
        const Orthanc orthanc({{"DicomTlsEnabled", true},
                               {"DicomTlsCertificate", archive},
                               {"DicomTlsPrivateKey", archive + ".key"},
                               {"DicomTlsTrustedCertificates", own}});
        const QStringList tls{"--tls", "--certificate", own, "--key", own + ".key", "--timeout", "5", "--trust"};
        setUpPacs("ward", orthanc.port(), tls + QStringList{archive});
        must("ward", {"pacs", "send", "1"});
        setUpPacs("ward", orthanc.port(), tls + QStringList{own});
        VERIFY_CONTAINS(in("ward", {"pacs", "echo"}).errors, "certificate");
        setUpPacs("ward", orthanc.port(), tls + QStringList{archive}, "localhost");
        VERIFY_CONTAINS(in("ward", {"pacs", "echo"}).errors, "certificate");
    }
};

const Registered<ExchangeCommandsTest> exchangeCommandsTest;

} // namespace enteron::test

#include "exchange_commands_test.moc"
