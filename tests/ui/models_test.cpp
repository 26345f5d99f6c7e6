#include "tests/support/clips.h"
#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/models/chart.h"

#include <QTableWidget>
#include <QTemporaryDir>

namespace enteron::test {

class ModelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fineTuneCancelResumeAdoptAndAnalyseAgain() {
        const QTemporaryDir folder;
        const QString libraryFolder = folder.filePath("library");
        QStringList clips;
        for (const char* turn : {"null", "hflip", "vflip"}) {
            clips << folder.filePath(QString("Secret %1.mp4").arg(turn));
            ffmpeg({"-i", practiceVideo(), "-vf", turn, "-frames:v", "90", "-preset", "ultrafast", clips.last()});
        }
        const auto awaitStatus = [](Desk& desk, const char* part) {
            Desk::waitUntil([&] { return desk.textOf("tuningStatus").contains(part); });
        };
        {
            Desk desk(libraryFolder, clips);
            desk.waitForAnalysis();
            Desk::press(Qt::Key_F);
            Desk::press(Qt::Key_6, Qt::ControlModifier);
            Desk::press(Qt::Key_F);
            awaitStatus(desk, "needs at least three patients: 30 normal and 30 lesion frames");

            Library library(libraryFolder);
            for (const StudyId study : {1, 2, 3}) {
                library.edits().edit(study, [](Reading& reading) {
                    reading.tag(FrameSet({{28, 57}}), "normal", "Ada");
                    reading.tag(FrameSet({{60, 89}}), "deep_ulcer", "Ada");
                });
            }
            QTest::keyClick(desk.find<QComboBox>("passes"), Qt::Key_Up);
            Desk::press(Qt::Key_F);
            Desk::waitUntil([&] { return !desk.find<Chart>()->lines().empty(); });
            Desk::press(Qt::Key_F);
            awaitStatus(desk, "Cancelled");
        }
        Desk desk(libraryFolder);
        desk.waitForAnalysis();
        const QString shipped = desk.study()->track().model.hash;
        Desk::press(Qt::Key_6, Qt::ControlModifier);
        Desk::waitUntil([&] { return desk.find<QPushButton>("startTuning")->text() == "Resume"; });
        Desk::press(Qt::Key_F);
        Desk::waitUntil([&] { return !desk.find<Chart>()->lines().empty(); });
        QCOMPARE(desk.find<Chart>()->lines().size(), 3);
        awaitStatus(desk, "Finished");
        const QPolygonF whole = desk.find<Chart>()->lines()[0].second;
        QCOMPARE_LT(whole.size() * (whole[1].x() - whole[0].x()), 0.99);
        QCOMPARE(desk.find<QTableWidget>("sensitivityTable")->item(1, 0)->text(), "Ulcer, suggested");
        auto* models = desk.find<QTableWidget>("modelTable");
        QCOMPARE(models->rowCount(), 2);

        Desk::press(Qt::Key_N);
        Desk::waitUntil([&] { return models->rowCount() == 3; });
        QCOMPARE(models->item(models->currentRow(), 2)->text(), "Default");
        const QByteArray file = contentsOf(QDir(libraryFolder + "/models").entryInfoList(QDir::Files).at(0).filePath());
        QVERIFY(!file.contains("Secret") && !file.contains(folder.path().toUtf8()));
        Desk::press(Qt::Key_A);
        Desk::waitUntil(
            [&] { return desk.study()->track().model.name.contains("tuned") && desk.study()->track().complete; });
        QCOMPARE(desk.reading().findings.size(), 1);
        Desk::press(Qt::Key_Up);
        Desk::press(Qt::Key_A);
        Desk::waitUntil(
            [&] { return desk.study()->track().model.hash == shipped && desk.study()->track().frameCount() == 90; });
        QCOMPARE(desk.messages(), "");

        Desk::press(Qt::Key_Insert);
        desk.answerDialog(writeBytes(folder.filePath("cut.safetensors"), file.left(file.size() / 2)));
        Desk::waitUntil([&] { return desk.messages().contains("cut short"); });
        QCOMPARE(models->rowCount(), 3);
    }
};

const Registered<ModelsTest> modelsTest;

} // namespace enteron::test

#include "models_test.moc"
