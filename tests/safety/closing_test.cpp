#include "exchange/study_export.h"
#include "tests/support/desk.h"
#include "tests/support/prepared.h"
#include "tests/support/suite.h"
#include "ui/models/chart.h"

#include <QElapsedTimer>
#include <QThread>

namespace enteron::test {

/// Each job here would go on for many times the limit.
class ClosingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Desk> m_desk;

    [[nodiscard]] QString library() const { return m_folder->filePath("library"); }
    Workspace& workspace() { return m_desk->window().workspace(); }

    void close() {
#ifdef __SANITIZE_ADDRESS__
        constexpr int limitMs = 20'000;
#else
        constexpr int limitMs = 2000;
#endif
        QCOMPARE(m_desk->messages(), "");
        QElapsedTimer clock;
        clock.start();
        m_desk.reset();
        QCOMPARE_LT(clock.elapsed(), limitMs);
        QCOMPARE(integrityOf(library()), "ok");
    }

private Q_SLOTS:
    void init() {
        m_desk.reset();
        m_folder = std::make_unique<QTemporaryDir>();
        prepareLibrary(library(), 3);
        m_desk = std::make_unique<Desk>(library());
        m_desk->waitForAnalysis();
    }

    void duringAnAnalysisWhichStaysPending() {
        const QString video = m_folder->filePath("long.mp4");
        ffmpeg({"-stream_loop", "200", "-i", practiceVideo(), "-c", "copy", video});
        workspace().importFiles({video});
        Desk::waitUntil([&] { return m_desk->study()->id() == 2 && m_desk->study()->track().frameCount() > 0; });
        Desk::press(Qt::Key_Space);
        close();
        QCOMPARE(Library(library()).studies().get(2).analysis, AnalysisState::Pending);
    }

    void duringImportsWhichAddNoHalfExamination() {
        ProposedExamination stills;
        for (const QString& file : filesIn(practiceFolder())) {
            stills.push_back({.name = QFileInfo(file).fileName(), .path = file});
        }
        workspace().importStills(std::vector(100, stills), {});
        workspace().importPractice();
        QThread::msleep(200);
        close();
        for (const WorklistEntry& entry : Library(library()).studies().worklist()) {
            QVERIFY(entry.study.id == 1 || entry.stillCount == std::ssize(stills));
        }
    }

    void duringExportsWhichLeaveNoPartsAndKeepTheEditsBehindThem() {
        for (int i = 0; i < 1000; ++i) {
            workspace().save(m_folder->filePath(QString("out/%1").arg(i)), [](Library& open, const QString& path) {
                exportStudy(open, 1, ExportFormat::Dicom, path);
            });
        }
        m_desk->study()->edit([](Reading& reading) { reading.details.conclusion = "Last"; });
        close();
        QCOMPARE(Library(library()).readings().load(1).details.conclusion, "Last");
        QCOMPARE(filesIn(m_folder->filePath("out")).size() % 4, 0);
        QVERIFY(filesIn(m_folder->filePath("out")).filter(".part").isEmpty());
    }

    void duringBackups() {
        for (int i = 0; i < 500; ++i) {
            workspace().backUp();
        }
        QThread::msleep(100);
        close();
        QVERIFY(filesIn(library()).filter(".part").isEmpty());
    }

    void duringFineTuning() {
        Library open(library());
        for (const char* turn : {"hflip", "vflip"}) {
            const QString clip = m_folder->filePath(turn + QString(".mp4"));
            ffmpeg({"-i", practiceVideo(), "-vf", turn, "-frames:v", "100", "-preset", "ultrafast", clip});
            importRecordings(open, clip);
        }
        for (const StudyId study : {1, 2, 3}) {
            open.edits().edit(study, [](Reading& reading) {
                reading.tag(FrameSet({{40, 69}}), "normal", "Ada");
                reading.tag(FrameSet({{70, 99}}), "ulcer", "Ada");
            });
        }
        Desk::press(Qt::Key_6, Qt::ControlModifier);
        Desk::press(Qt::Key_F);
        Desk::waitUntil([&] { return !m_desk->find<Chart>()->lines().empty(); });
        close();
    }
};

const Registered<ClosingTest> closingTest;

} // namespace enteron::test

#include "closing_test.moc"
