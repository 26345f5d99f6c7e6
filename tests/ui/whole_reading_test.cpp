#include "study/terms.h"
#include "tests/support/clips.h"
#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTableWidget>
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

            desk.identifyPatient();
            QCOMPARE(desk.textOf("patientBanner"), "Test, Jürgen · 29 Feb 1960 · TEST-001");
            QCOMPARE(desk.reading().findings.size(), 2);
            const Finding& drawn = desk.reading().findings[1];
            QCOMPARE(drawn.term, "polyp");
            QCOMPARE(drawn.frames, FrameRange(230, 232));
            QCOMPARE_LT((drawn.marks.at(0).box.topLeft() - QPointF(0.25, 0.3)).manhattanLength(), 0.01);

            // The window closes in the middle of typing.
            Desk::press(Qt::Key_5, Qt::ControlModifier);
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

    void byKeyboardAloneFromImportToSignedPdf() {
        const QTemporaryDir folder;
        Desk desk(folder.filePath("library"), {}, {});
        desk.answerDialog("Dr Ada & Co");
        Desk::press(Qt::Key_O, Qt::ControlModifier);
        desk.answerDialog(practiceVideo());
        desk.waitForAnalysis();
        QCOMPARE(desk.find<QPushButton>("currentReader")->text(), "Dr Ada && Co is reading");
        Desk::press(Qt::Key_G, Qt::ControlModifier);
        Desk::waitUntil([&] { return desk.messages().contains("identified patient"); });

        desk.identifyPatient();
        for (const char* text : {"2024-05-06", "A-17", "Capsule 3", "2"}) {
            Desk::type(text);
            Desk::press(Qt::Key_Tab);
        }
        Desk::press(Qt::Key_2, Qt::ControlModifier);
        Desk::press(Qt::Key_Escape);
        Desk::press(Qt::Key_Space);
        Desk::waitUntil([&] { return desk.study()->read().contains(9); });
        Desk::press(Qt::Key_Space);
        for (const auto& [frame, key] : {std::pair(10, Qt::Key_1), std::pair(40, Qt::Key_2), std::pair(30, Qt::Key_3),
                                         std::pair(220, Qt::Key_3)}) {
            desk.goToFrame(frame);
            Desk::press(key);
        }
        desk.settle();
        VERIFY_CONTAINS(desk.messages(), "must come after “First duodenal image”, which is frame 40");

        desk.goToFrame(130);
        Desk::press(Qt::Key_F);
        desk.choose(Qt::Key_L, "Fresh");
        for (int i = 0; i < 3; ++i) {
            Desk::press(Qt::Key_P);
            desk.settle();
        }
        desk.save(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier, folder.filePath("finding.png"));
        QCOMPARE(QImage(folder.filePath("finding.png")).convertToFormat(QImage::Format_RGB888),
                 desk.player().current().served.picture);
        desk.save(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier, folder.filePath("finding.mp4"));
        const auto clip = openFrameSource(folder.filePath("finding.mp4"));
        clip->index();
        QCOMPARE(clip->extent().frames, 31);

        Desk::press(Qt::Key_5, Qt::ControlModifier);
        Desk::press(Qt::Key_S, Qt::AltModifier);
        for (const int points : {2, 3, 1}) {
            for (int i = 0; i <= points; ++i) {
                Desk::press(Qt::Key_Down);
            }
            Desk::press(Qt::Key_Tab);
        }
        desk.settle();
        QCOMPARE(desk.textOf("cleanliness"), "Mucosa seen: 2 + 3 + 1 = 6\nCleanliness (SB-CLEAR): 6, inadequate");
        Desk::press(Qt::Key_D, Qt::ControlModifier);
        desk.settle();
        QVERIFY(desk.reading().details.conclusion.startsWith("Active bleeding"));

        Desk::press(Qt::Key_G, Qt::ControlModifier);
        const QString question = Desk::dialog()->property("text").toString();
        VERIFY_CONTAINS(question, "Undecided suggestions");
        VERIFY_CONTAINS(question, "Not read within the advised speed");
        desk.closeDialog(Qt::Key_S, Qt::AltModifier);
        Desk::waitUntil([&] { return desk.study()->study().isSigned(); });
        desk.save(Qt::Key_E, Qt::ControlModifier, folder.filePath("report.pdf"));
        const QString text = pdfPages(folder.filePath("report.pdf")).join(u' ');
        for (const char* part :
             {"signed by Dr Ada & Co", "A-17", "1. Fresh blood", "P2: high", "50% of transit time, tertile 2",
              "00:01:30", "Undecided suggestions", "6, inadequate"}) {
            VERIFY_CONTAINS(text, part);
        }
        QVERIFY(!text.contains("DRAFT"));
        Desk::press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        const auto* history = Desk::dialog()->findChild<QTableWidget*>();
        QCOMPARE(history->item(0, 1)->text() + history->item(0, 2)->text(), "Dr Ada & CoSigned the report");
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
