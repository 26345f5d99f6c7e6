#include "exchange/csv.h"
#include "exchange/signing.h"
#include "exchange/study_export.h"
#include "tests/support/clips.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace enteron::test {
namespace {

constexpr auto note = "=1+1 <b>first</b> finding, \"quoted\"";

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Library> m_library;
    StudyId m_study = 0;

    void addFinding(int frame, const QString& text) {
        const Finding finding{.id = newId(),
                              .term = "deep_ulcer",
                              .frames = {frame, frame + 2},
                              .keyFrame = frame,
                              .marks = {{frame, {0.25, 0.25, 0.5, 0.125}}},
                              .note = text};
        m_library->edits().edit(
            m_study, [&](Reading& reading) { reading.findings.push_back(finding); },
            KeyImage{frame, numberedPicture(frame)});
    }

    QString exported(ExportFormat format) {
        const QString path = m_folder->filePath(exportName(1, format));
        exportStudy(*m_library, m_study, format, path);
        return path;
    }

private Q_SLOTS:
    void init() {
        m_library.reset();
        m_folder = std::make_unique<QTemporaryDir>();
        m_library = std::make_unique<Library>(m_folder->filePath("library"));
        m_study = m_library->studies().add({.path = m_folder->filePath("gone.mp4"), .fingerprint = "a"});
        m_library->edits().edit(m_study, [](Reading& reading) {
            reading.details = {.patient = {"Тест, Jürgen <i>", "TEST-001", {1960, 2, 29}},
                               .clock = {.captureRate = 2, .statedRepeats = 1},
                               .conclusion = "Refer & review."};
        });
    }

    void thePdfHoldsTheReadingAsTyped() {
        addFinding(8720, note);
        const RunId run = m_library->runs().begin(m_study, {"Model", "0123456789", {"normal", "ulcer"}, 0.5}, "fp32");
        m_library->runs().append(run, std::vector<ScoredPicture>{{.frames = {0, 9}, .probabilities = {0.9F, 0.1F}}});
        m_library->studies().setExtent(m_study, 9000, Integrity::Truncated, 1);
        const QString pdf = exported(ExportFormat::Pdf);
        const QString text = pdfPages(pdf).join(u' ');
        for (const char* part :
             {"Тест, Jürgen <i>", "29 Feb 1960", "Refer & review.", "1. Deep ulcer", "01:12:40", note,
              "Model (01234567)", "not finished", "cut short", "research and teaching only", "DRAFT"}) {
            VERIFY_CONTAINS(text, part);
        }
        runProgram("pdfimages", {"-png", pdf, m_folder->filePath("image")});
        QCOMPARE(QImage(m_folder->filePath("image-000.png")).convertToFormat(QImage::Format_RGB888),
                 numberedPicture(8720));
    }

    void anEmptyReportNeverReadsAsNormal() {
        const QString text = pdfPages(exported(ExportFormat::Pdf)).join(u' ');
        VERIFY_CONTAINS(text, "No findings have been recorded");
        VERIFY_CONTAINS(text, "has not been analysed");
        QVERIFY(!text.contains("normal", Qt::CaseInsensitive));
    }

    void noPictureIsPartedFromItsCaption_data() {
        QTest::addColumn<int>("findings");
        QTest::addColumn<bool>("letter");
        QTest::newRow("none") << 0 << false;
        QTest::newRow("five on Letter") << 5 << true;
        QTest::newRow("two hundred") << 200 << false;
    }

    void noPictureIsPartedFromItsCaption() {
        QFETCH(int, findings);
        QFETCH(bool, letter);
        Letterhead{.clinic = "St. Anna <Klinik>\nMain Street 1", .paper = letter ? Paper::Letter : Paper::A4}.store(
            *m_library);
        for (int frame = 0; frame < findings; ++frame) {
            addFinding(frame, frame == 3 ? QString("word\n").repeated(150) : QString("line\n").repeated(frame % 9));
        }
        const QString pdf = exported(ExportFormat::Pdf);
        const QStringList pages = pdfPages(pdf);
        const QString images = runProgram("pdfimages", {"-list", pdf}).output;
        VERIFY_CONTAINS(pages.at(0), "St. Anna <Klinik>");
        VERIFY_CONTAINS(runProgram("pdfinfo", {pdf}).output, letter ? "(letter)" : "(A4)");
        for (int page = 0; page < pages.size(); ++page) {
            VERIFY_CONTAINS(pages[page], "TEST-001");
            VERIFY_CONTAINS(pages[page], QString("Page %1 of %2").arg(page + 1).arg(pages.size()));
            const QRegularExpression keyImage(QString("\n *%1 +\\d+ image +128 +128").arg(page + 1));
            QCOMPARE(images.count(keyImage), pages[page].count("Deep ulcer"));
        }
        QCOMPARE(pages.join(u' ').count("Deep ulcer"), findings);
        QCOMPARE(pages.join(u' ').count("word"), findings > 0 ? 150 : 0);
    }

    void signingNeedsAPatientAndANamedReader() {
        VERIFY_CONTAINS(thrownBy([&] { signReport(*m_library, m_study); }), "named reader");
        m_library->readers().begin({"Ada"});
        m_library->setReader("Ada");
        m_library->edits().edit(m_study, [](Reading& reading) { reading.details.patient.id.clear(); });
        VERIFY_CONTAINS(thrownBy([&] { signReport(*m_library, m_study); }), "identified patient");
        QCOMPARE(m_library->studies().get(m_study).signedVersion, 0);
    }

    void aSignedVersionNeverChanges() {
        m_library->readers().begin({"Ada"});
        m_library->setReader("Ada");
        m_library->studies().setExtent(m_study, 100, Integrity::Whole, 1);
        m_library->readers().addCoverage(m_study, "Ada", FrameSet({{0, 49}}));
        const RunId run = m_library->runs().begin(m_study, {"Model", "0123456789", {"normal", "ulcer"}, 0.5}, "fp32");
        m_library->runs().append(run, std::vector<ScoredPicture>{{.frames = {0, 9}, .probabilities = {0.9F, 0.1F}}});
        addFinding(10, "first");
        QCOMPARE(signReport(*m_library, m_study).version, 1);
        QVERIFY(!m_library->edits().state(m_study).canUndo);
        const QByteArray pdf = contentsOf(exported(ExportFormat::Pdf));
        const QString text = pdfPages(exported(ExportFormat::Pdf)).join(u' ');
        for (const char* part : {"signed by Ada", "frames 50–99", "Not analysed: from frame 10", "Landmarks not marked",
                                 "Ada had 50%", "Not scored"}) {
            VERIFY_CONTAINS(text, part);
        }
        QVERIFY(!text.contains("DRAFT"));
        const auto json = [&](std::optional<int> version) {
            exportStudy(*m_library, m_study, ExportFormat::Json, m_folder->filePath("out.json"), version);
            QJsonObject object = QJsonDocument::fromJson(contentsOf(m_folder->filePath("out.json"))).object();
            object.remove("exported_at");
            return object;
        };
        const QJsonObject first = json({});

        // None of these is an amendment.
        m_library->edits().edit(m_study, [](Reading& reading) { reading.tag(FrameSet({{0, 5}}), "normal", "Ada"); });
        m_library->readers().addCoverage(m_study, "Ada", FrameSet({{50, 99}}));
        m_library->runs().append(run, std::vector<ScoredPicture>{{.frames = {10, 99}, .probabilities = {0.1F, 0.9F}}});
        m_library->runs().finish(run);
        QCOMPARE(contentsOf(exported(ExportFormat::Pdf)), pdf);
        QCOMPARE(json({}), first);
        VERIFY_CONTAINS(thrownBy([&] { signReport(*m_library, m_study); }), "not been changed");

        addFinding(20, "second");
        VERIFY_CONTAINS(pdfPages(exported(ExportFormat::Pdf)).join(u' '),
                        "DRAFT: this report has not been signed. It amends: Version 1");
        QCOMPARE(signReport(*m_library, m_study).version, 2);
        QCOMPARE(json({})["findings"].toArray().size(), 2);
        QCOMPARE(json(1), first);
        exportStudy(*m_library, m_study, ExportFormat::Pdf, m_folder->filePath("one.pdf"), 1);
        QCOMPARE(contentsOf(m_folder->filePath("one.pdf")), pdf);
        VERIFY_CONTAINS(thrownBy([&] { json(3); }), "no signed version 3");
    }

    void aDeletedStudyLeavesNoTrace() {
        addFinding(10, "a rare word");
        const QString index = writeBytes(m_library->indexFile({.fingerprint = "a"}), "index");
        m_library->deleteStudy(m_study);
        QVERIFY(m_library->studies().worklist().empty() && !QFile::exists(index));
        for (const QFileInfo& file : QDir(m_folder->filePath("library")).entryInfoList(QDir::Files)) {
            for (const char* trace : {"TEST-001", "a rare word", "PNG"}) {
                QVERIFY2(!contentsOf(file.filePath()).contains(trace), qPrintable(file.fileName() + trace));
            }
        }
    }

    void csvCellsAreNeverFormulas() {
        addFinding(10, note);
        const CsvTable table(exported(ExportFormat::Csv), {"first_frame"});
        QCOMPARE(table.rows().at(0).cells.first(6),
                 QStringList({"10", "12", "deep_ulcer", QString("'") + note, "10", "5.000"}));
    }

    void jsonSaysNullForWhatIsUnknown() {
        addFinding(10, note);
        const QJsonDocument json = QJsonDocument::fromJson(contentsOf(exported(ExportFormat::Json)));
        QCOMPARE(json["patient"]["birth_date"], "1960-02-29");
        QCOMPARE(json["findings"][0]["note"], note);
        QCOMPARE(json["findings"][0]["marks"][0]["height"], 0.125);
        QCOMPARE(json["findings"][0]["time_s"], 5);
        QVERIFY(json["date"].isNull() && json["analysis"].isNull() && json["recording"]["frames"].isNull());
    }

    void anExportNeverReplacesTheRecordingOrTheLibrary() {
        const QString recording = writeBytes(m_folder->filePath("gone.mp4"), "video");
        for (const QString& target : {recording, m_library->database().file()}) {
            VERIFY_CONTAINS(thrownBy([&] { exportStudy(*m_library, m_study, ExportFormat::Csv, target); }),
                            "left as it is");
        }
        QCOMPARE(contentsOf(recording), "video");
        VERIFY_CONTAINS(
            thrownBy([&] { exportStudy(*m_library, m_study, ExportFormat::Pdf, m_folder->filePath("no/out.pdf")); }),
            "cannot be written");
    }
};

const Registered<ExportTest> exportTest;

} // namespace enteron::test

#include "export_test.moc"
