#include "tests/support/clips.h"
#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTableWidget>
#include <QTemporaryDir>

namespace enteron::test {
namespace {

void mark(Desk& desk, int frame, const char* label) {
    desk.goToFrame(frame);
    Desk::press(Qt::Key_F);
    desk.choose(Qt::Key_L, label);
}

void awaitReader(Desk& desk, bool blind) {
    Desk::waitUntil(
        [&] { return desk.study() != nullptr && desk.study()->reader() == "Ben" && desk.study()->isBlind() == blind; });
    desk.waitForAnalysis();
}

} // namespace

class SecondReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBlindReaderSeesNothingOfOthersAndIsComparedAfterwards() {
        const QTemporaryDir library;
        {
            Desk desk(library.path(), {practiceVideo()}, "Ada");
            desk.waitForAnalysis();
            mark(desk, 20, "Polyp");
            mark(desk, 120, "Clot");
            Desk::press(Qt::Key_2);
            Desk::press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
            Desk::dialog();
            Desk::type("Ben");
            Desk::press(Qt::Key_Tab);
            Desk::press(Qt::Key_Space);
            desk.closeDialog(Qt::Key_Return);
            awaitReader(desk, true);
        }
        Desk desk(library.path(), {}, "Ben");
        awaitReader(desk, true);
        const OpenStudy& study = *desk.study();
        QVERIFY(study.reading().findings.empty() && study.reading().landmarks.empty() && study.suggestions().empty());
        QVERIFY(
            std::ranges::all_of(study.track().pictures, [](const PictureSummary& one) { return one.suspicion == 0; }));
        QVERIFY(!study.canUndo() && desk.shownFrame() == 0);
        for (const Qt::Key key : {Qt::Key_H, Qt::Key_M, Qt::Key_S, Qt::Key_A}) {
            Desk::press(key);
        }
        Desk::press(Qt::Key_5, Qt::ControlModifier);
        QVERIFY(desk.find<FrameView>()->isVisible() && !desk.find<FrameView>()->showsHeatMaps());
        QVERIFY(desk.player().mode() == ReadingMode::EveryPicture && desk.find<QWidget>("clusterName") == nullptr);
        mark(desk, 22, "Polyp");
        mark(desk, 200, "Erosion");
        QCOMPARE(desk.reading().findings.size(), 2);

        Desk::press(Qt::Key_B, Qt::ControlModifier | Qt::ShiftModifier);
        desk.closeDialog(Qt::Key_L, Qt::AltModifier);
        awaitReader(desk, false);
        QCOMPARE(Library(library.path()).edits().history(1).at(0).text, "Left blind mode");

        Desk::press(Qt::Key_M, Qt::ControlModifier);
        const auto* lesions = Desk::dialog()->findChild<QTableWidget*>("lesionTable");
        const auto* kappas = Desk::dialog()->findChild<QTableWidget*>("kappaTable");
        QCOMPARE(lesions->rowCount(), 3);
        QCOMPARE(lesions->item(0, 3)->text() + ", " + lesions->item(1, 3)->text(), "Agreed, One reader only");
        Desk::waitUntil([&] { return kappas->rowCount() == 4; });
        for (const Qt::Key key : {Qt::Key_S, Qt::Key_N, Qt::Key_B}) {
            const std::size_t before = desk.reading().settlements.size();
            Desk::press(key, Qt::AltModifier);
            Desk::waitUntil([&] { return desk.reading().settlements.size() > before; });
        }
        desk.closeDialog(Qt::Key_Escape);
        QCOMPARE(desk.reading().findings.size(), 4);
        desk.save(Qt::Key_E, Qt::ControlModifier, library.filePath("report.pdf"));
        const QString text = pdfPages(library.filePath("report.pdf")).join(u' ');
        QVERIFY(text.contains("Findings (2)") && !text.contains("Clot"));
    }
};

const Registered<SecondReadingTest> secondReadingTest;

} // namespace enteron::test

#include "second_reading_test.moc"
