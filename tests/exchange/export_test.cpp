#include "exchange/csv.h"
#include "exchange/study_export.h"
#include "tests/support/clips.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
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
        const QString path = m_folder->filePath("out." + suffixOf(format));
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
                               .clock = {.captureRate = 2},
                               .conclusion = "Refer & review."};
        });
    }

    void thePdfHoldsTheReadingAsTyped() {
        addFinding(8720, note);
        const RunId run = m_library->runs().begin(m_study, {"Model", "0123456789", {"normal", "ulcer"}, 0.5}, "fp32");
        m_library->runs().append(run, std::vector<ScoredPicture>{{.frames = {0, 9}, .probabilities = {0.9F, 0.1F}}});
        m_library->studies().setExtent(m_study, 9000, Integrity::Truncated);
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

    void aLongReportLosesNothingAndNamesThePatientOnEveryPage() {
        for (int frame = 0; frame < 30; ++frame) {
            addFinding(frame, frame == 3 ? QString("word\n").repeated(150) : QString());
        }
        const QStringList pages = pdfPages(exported(ExportFormat::Pdf));
        QCOMPARE_GT(pages.size(), 7);
        for (int page = 0; page < pages.size(); ++page) {
            VERIFY_CONTAINS(pages[page], "TEST-001");
            VERIFY_CONTAINS(pages[page], QString("Page %1 of %2").arg(page + 1).arg(pages.size()));
        }
        QCOMPARE(pages.join(u' ').count("Deep ulcer"), 30);
        QCOMPARE(pages.join(u' ').count("word"), 150);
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
