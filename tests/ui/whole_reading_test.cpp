#include "study/terms.h"
#include "tests/support/clips.h"
#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace enteron::test {

class WholeReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fromImportToPdfWithARestart() {
        const QTemporaryDir folder;
        const QString library = folder.filePath("library");
        Reading beforeRestart;
        Suggestion accepted;
        {
            Desk desk(library);
            Desk::press(Qt::Key_O, Qt::ControlModifier);
            desk.answerDialog(practiceVideo());
            desk.waitForFrame(0);
            QCOMPARE(desk.textOf("patientBanner"), "Unidentified");
            desk.waitForAnalysis();

            QVERIFY(!desk.study()->suggestions().empty());
            accepted = desk.study()->suggestions().front();
            QTest::mouseClick(desk.find<CardList>()->viewport(), Qt::LeftButton, {}, {150, 30});
            desk.waitForFrame(accepted.peakFrame);
            Desk::press(Qt::Key_A);
            desk.settle();
            QCOMPARE(desk.reading().findings.size(), 1);
            QCOMPARE(desk.reading().findings[0].frames, accepted.frames);
            QCOMPARE(desk.study()->suggestions().front().verdict, Verdict::Accepted);

            desk.goToFrame(230);
            desk.drag({0.5, 0.6}, {0.25, 0.3});
            desk.settle();
            Desk::press(Qt::Key_L);
            Desk::type("Pol");
            Desk::press(Qt::Key_Return);
            desk.activate();
            Desk::press(Qt::Key_Right);
            Desk::press(Qt::Key_Right);
            desk.waitForFrame(232);
            Desk::press(Qt::Key_O);
            Desk::press(Qt::Key_N);
            Desk::type("A flat <b>polyp</b>, for review");
            Desk::press(Qt::Key_Escape);

            Desk::press(Qt::Key_I, Qt::ControlModifier);
            for (const char* text : {"Test, Jürgen", "TEST-001", "29.2.1960"}) {
                Desk::type(text);
                Desk::press(Qt::Key_Tab);
            }
            desk.settle();
            QCOMPARE(desk.textOf("patientBanner"), "Test, Jürgen · 29 Feb 1960 · TEST-001");
            QCOMPARE(desk.reading().findings.size(), 2);
            const Finding& drawn = desk.reading().findings[1];
            QCOMPARE(drawn.term, "polyp");
            QCOMPARE(drawn.frames, FrameRange(230, 232));
            QCOMPARE_LT((drawn.marks.at(0).box.topLeft() - QPointF(0.25, 0.3)).manhattanLength(), 0.01);

            // The window closes in the middle of typing.
            Desk::press(Qt::Key_4, Qt::ControlModifier);
            beforeRestart = desk.reading();
            Desk::type("Enteroscopy is advised.");
            beforeRestart.details.conclusion = "Enteroscopy is advised.";
        }

        Desk desk(library);
        desk.waitForFrame(232);
        QCOMPARE(desk.textOf("position"), "frame 232");

        QCOMPARE(desk.reading(), beforeRestart);
        Desk::press(Qt::Key_Z, Qt::ControlModifier);
        desk.settle();
        QCOMPARE_NE(desk.reading(), beforeRestart);
        Desk::press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);

        Desk::press(Qt::Key_E, Qt::ControlModifier);
        desk.answerDialog(folder.filePath("report"));
        Desk::waitUntil([&] { return desk.textOf("notice").startsWith("Written"); });
        const QString text = pdfPages(folder.filePath("report.pdf")).join(u' ');
        for (const QString& part :
             QStringList{"Test, Jürgen", "1. " + termName(accepted.className), "2. Polyp", "Frames 230–232",
                         "A flat <b>polyp</b>, for review", "Enteroscopy is advised.", "1 accepted",
                         desk.study()->track().model.version(), researchUseNotice()}) {
            VERIFY_CONTAINS(text, part);
        }
        QCOMPARE(desk.messages(), "");
    }

    void thePracticeStudyIsLabelledSynthetic() {
        const QTemporaryDir folder;
        Desk desk(folder.path());
        Desk::waitUntil([&] { return desk.find<QPushButton>("practiceButton")->isVisible(); });
        QTest::mouseClick(desk.find<QPushButton>("practiceButton"), Qt::LeftButton);
        desk.waitForAnalysis();
        QVERIFY(desk.study()->suggestions().size() >= 2);

        Desk::press(Qt::Key_R); // Nothing is decided unseen: this only goes to the first suggestion.
        desk.waitForFrame(desk.study()->suggestions()[0].peakFrame);
        QVERIFY(desk.study()->isSettled() && desk.reading().decisions.empty());
        Desk::press(Qt::Key_R);
        desk.waitForFrame(desk.study()->suggestions()[1].peakFrame);
        desk.settle();
        QCOMPARE(desk.study()->suggestions()[0].verdict, Verdict::Rejected);
        QVERIFY(desk.reading().findings.empty());

        Desk::press(Qt::Key_E, Qt::ControlModifier);
        desk.answerDialog(folder.filePath("report.pdf"));
        Desk::waitUntil([&] { return desk.textOf("notice").startsWith("Written"); });
        VERIFY_CONTAINS(pdfPages(folder.filePath("report.pdf")).value(0), syntheticNotice());
    }
};

const Registered<WholeReadingTest> wholeReadingTest;

} // namespace enteron::test

#include "whole_reading_test.moc"
