#include "tests/support/clips.h"
#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/map/map_panel.h"
#include "ui/polyps/capture_dialog.h"
#include "ui/polyps/examination_view.h"
#include "ui/polyps/examinations_dialog.h"
#include "ui/polyps/polyp_queue.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QMimeData>
#include <QTableWidget>
#include <QTemporaryDir>

namespace enteron::test {
namespace {

QString still(const QTemporaryDir& folder, const QString& name, int frame) {
    return writeBytes(folder.filePath("stills/" + name),
                      contentsOf(practiceFolder() + QString("/synthetic_%1.jpg").arg(frame)));
}

ExaminationsDialog* awaitProposal(Desk& desk) {
    Desk::waitUntil([&] { return qobject_cast<ExaminationsDialog*>(QApplication::activeModalWidget()) != nullptr; });
    return desk.find<ExaminationsDialog>();
}

void confirmProposal(Desk& desk) {
    QTest::keyClick(awaitProposal(desk), Qt::Key_Return);
    Desk::waitUntil([&] {
        return desk.study() != nullptr && desk.find<StillView>() != nullptr && desk.find<StillView>()->isVisible();
    });
    desk.activate();
}

void awaitVote(Desk& desk) {
    desk.settle();
    Desk::waitUntil([&] { return !desk.textOf("vote").contains("Not scored"); });
}

/// Types into each field of the polyp's form in turn.
void record(Desk& desk, const QStringList& entries) {
    Desk::press(Qt::Key_R);
    for (const QString& entry : entries) {
        Desk::type(entry);
        Desk::press(Qt::Key_Tab);
    }
    Desk::press(Qt::Key_Escape);
    desk.settle();
}

QString exported(Desk& desk, const QString& path, Qt::Key key, Qt::KeyboardModifiers modifiers) {
    desk.save(key, modifiers, path);
    return path;
}

} // namespace

class PolypsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fromImportToPdfAndHistology() {
        const QTemporaryDir folder;
        const QStringList files{still(folder, "20270104_090000_NBI.jpg", 120),
                                still(folder, "20270104_090100.jpg", 122),
                                still(folder, "20270104_090200.jpg", 40),
                                writeBytes(folder.filePath("stills/20270104_090300.jpg"), "damaged"),
                                still(folder, "20270104_090400.jpg", 60),
                                still(folder, "20270104_100000.jpg", 190)};
        Desk desk(folder.filePath("library"));
        Desk::press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        desk.answerDialog(folder.filePath("stills"), false);
        QCOMPARE(awaitProposal(desk)->examinations().size(), 2);
        QVERIFY(QFile::remove(files[4]));
        confirmProposal(desk);
        VERIFY_CONTAINS(desk.messages(), "20270104_090300.jpg is damaged");
        VERIFY_CONTAINS(desk.messages(), "20270104_090400.jpg cannot be read");
        QCOMPARE(desk.reading().images.size(), 3);
        QCOMPARE(desk.reading().images[0].mode, "nbi");

        // A box makes a polyp, its edge is dragged, and a second image joins by key.
        desk.drag<StillView>({0.2, 0.2}, {0.6, 0.6});
        desk.settle();
        desk.drag<StillView>({0.6, 0.4}, {0.8, 0.4});
        Desk::press(Qt::Key_Right);
        Desk::press(Qt::Key_1);
        awaitVote(desk);
        QCOMPARE_LT(std::abs(desk.reading().images[0].box.value_or(QRectF()).right() - 0.8), 0.01);
        const auto firstVote = [&] {
            return desk.study()->polypScores().assess(desk.reading(), desk.reading().polyps.at(0)).vote;
        };
        QCOMPARE(firstVote().images, 2);
        VERIFY_CONTAINS(desk.textOf("voteDetail"), "NBI");
        QCOMPARE(desk.reading().polyps[0].values, Polyp().values);
        Desk::press(Qt::Key_X);
        awaitVote(desk);
        QCOMPARE(firstVote().images, 1);

        // The third image is dropped on the queue's empty space.
        Desk::press(Qt::Key_Right);
        QWidget* queue = desk.find<PolypQueue>()->viewport();
        const QListWidget* strip = desk.find<QListWidget>("stillStrip");
        const std::unique_ptr<QMimeData> dragged(strip->model()->mimeData({strip->currentIndex()}));
        QDragEnterEvent enter(QPointF(50, 400), Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
        QDropEvent release({50, 400}, Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
        QApplication::sendEvent(queue, &enter);
        QApplication::sendEvent(queue, &release);
        awaitVote(desk);
        QCOMPARE(desk.reading().polyps.size(), 2);

        record(desk, {"R", "4,5", "IIa", "1", "H", "H", "R", "A2"});
        QCOMPARE(desk.reading().polyps[1].description(), "Rectum, 4.5 mm, Paris IIa, NICE 1");
        QVERIFY(!desk.textOf("strategies").contains("Leave in place"));
        Desk::press(Qt::Key_I, Qt::ControlModifier);
        Desk::type("Test, Jürgen");
        QTest::keyClick(desk.find<QComboBox>("highRisk"), Qt::Key_Down);
        Desk::press(Qt::Key_2, Qt::ControlModifier);
        desk.settle();
        VERIFY_CONTAINS(desk.textOf("strategies"), "Leave in place");
        Desk::press(Qt::Key_N);
        QCOMPARE(desk.find<ExaminationView>()->triage().polyp()->number, 1);

        Desk::press(Qt::Key_H, Qt::ControlModifier);
        auto* awaiting = desk.find<QTableWidget>("histologyTable");
        Desk::waitUntil([&] { return awaiting->rowCount() == 1; });
        QCOMPARE(awaiting->item(0, 0)->text(), "A2");
        Desk::press(Qt::Key_Return);
        Desk::type("A");
        desk.settle();
        VERIFY_CONTAINS(desk.textOf("polypWarning"), "Histology differs");
        QVERIFY(!desk.find<QComboBox>("call")->isEnabled());
        Desk::press(Qt::Key_U, Qt::ControlModifier);
        Desk::waitUntil([&] { return desk.find<QTableWidget>("auditTable")->item(1, 2)->text().contains("0 of 1"); });

        // The image that is left out of the vote is still one of the polyp's.
        Desk::press(Qt::Key_4, Qt::ControlModifier);
        Desk::waitUntil([&] { return !desk.find<MapPanel>()->subject().map().key.isEmpty(); });
        QCOMPARE(desk.find<MapView>()->points().size(), 3);
        Desk::press(Qt::Key_C);
        QCOMPARE(desk.find<MapView>()->colours().legend.at(0).name, "Adenoma");
        Desk::press(Qt::Key_Down);
        Desk::press(Qt::Key_O);
        QVERIFY(desk.find<StillView>()->isVisible());

        const QString text =
            pdfPages(exported(desk, folder.filePath("report.pdf"), Qt::Key_E, Qt::ControlModifier)).join(u' ');
        for (const QString& part :
             QStringList{"Test, Jürgen", "Polyp 1", "Rectum, 4.5 mm", "Hyperplastic, high confidence", "jar A2",
                         "Adenoma (differs", "visible when the call was made", cancerNotice()}) {
            VERIFY_CONTAINS(text, part);
        }
        VERIFY_CONTAINS(contentsOf(exported(desk, folder.filePath("polyps.csv"), Qt::Key_E,
                                            Qt::ControlModifier | Qt::ShiftModifier)),
                        "2,rectum,4.5,IIa,1,hyperplastic,high,send,A2,adenoma,,true,1,0.");

        const Reading before = desk.reading();
        for (const Qt::KeyboardModifiers modifiers :
             {Qt::KeyboardModifiers(Qt::ControlModifier), Qt::ControlModifier | Qt::ShiftModifier}) {
            for (int i = 0; i < 14; ++i) {
                Desk::press(Qt::Key_Z, modifiers);
                desk.settle();
            }
            QCOMPARE(desk.reading() == before, modifiers.testFlag(Qt::ShiftModifier));
        }
    }

    void aHiddenVoteShowsNowhereUntilTheCall() {
        const QTemporaryDir folder;
        Desk desk(folder.filePath("library"));
        Desk::press(Qt::Key_B, Qt::ControlModifier);
        desk.window().workspace().importFiles({still(folder, "a.jpg", 120)});
        confirmProposal(desk);
        Desk::press(Qt::Key_P);
        Desk::waitUntil([&] { return !desk.study()->polypScores().byKey.empty(); });
        VERIFY_CONTAINS(desk.textOf("vote"), "Hidden");
        QCOMPARE(desk.find<QListWidget>("stillStrip")->item(0)->text().trimmed(), "Polyp 1");
        const QJsonDocument json = QJsonDocument::fromJson(contentsOf(
            exported(desk, folder.filePath("out.json"), Qt::Key_J, Qt::ControlModifier | Qt::ShiftModifier)));
        QVERIFY(json["polyps"][0]["vote"].isNull() && json["polyps"][0]["images"][0]["p_premalignant"].isNull());

        record(desk, {"", "", "", "", "A", "L"});
        VERIFY_CONTAINS(desk.textOf("vote"), " 0.");
        QCOMPARE(desk.reading().polyps.at(0).voteWasVisible, false);
    }

    void aProposalIsCorrectedAndAStillIsNeverAddedTwice() {
        const QTemporaryDir folder;
        const QStringList files{still(folder, "a.jpg", 1), still(folder, "b.jpg", 2), still(folder, "c.jpg", 3)};
        Desk desk(folder.filePath("library"), files);
        ExaminationsDialog* dialog = awaitProposal(desk);
        auto* tree = dialog->findChild<QTreeWidget*>();
        tree->setCurrentItem(tree->topLevelItem(0)->child(1));
        QTest::mouseClick(dialog->findChildren<QPushButton*>().first(), Qt::LeftButton);
        confirmProposal(desk);
        Desk::waitUntil([&] { return desk.window().workspace().worklist().size() == 2; });
        QCOMPARE(desk.reading().images.size(), 1);

        desk.window().workspace().importFiles({files[2], still(folder, "d.jpg", 4)});
        QTest::keyClick(awaitProposal(desk)->findChild<QCheckBox*>(), Qt::Key_Space);
        confirmProposal(desk);
        Desk::waitUntil([&] { return desk.reading().images.size() == 2; });
        VERIFY_CONTAINS(desk.messages(), "c.jpg is already in the library");
    }

    void stillsAreCapturedFromAVideo() {
        const QTemporaryDir folder;
        writeNumberedClip(folder.filePath("colonoscopy.mp4"), 80, "-c:v libx264 -g 20");
        Desk desk(folder.filePath("library"));
        Desk::press(Qt::Key_K, Qt::ControlModifier);
        desk.answerDialog(folder.filePath("colonoscopy.mp4"), false);
        Desk::waitUntil(
            [&] { return desk.find<CaptureDialog>() != nullptr && desk.find<CaptureDialog>()->isActiveWindow(); });
        Desk::press(Qt::Key_PageUp);
        Desk::press(Qt::Key_Right);
        Desk::waitUntil([&] { return desk.find<CaptureDialog>()->shownFrame() == 51; });
        Desk::press(Qt::Key_C);
        Desk::waitUntil([&] { return !desk.find<CaptureDialog>()->stills().empty(); });
        Desk::press(Qt::Key_Return);
        confirmProposal(desk);
        const StillId captured = desk.reading().images.at(0).still;
        QCOMPARE(desk.study()->still(captured).name, "colonoscopy.mp4, frame 51");
        QCOMPARE(numberIn(desk.study()->still(captured).thumbnail), 51);
    }
};

const Registered<PolypsTest> polypsTest;

} // namespace enteron::test

#include "polyps_test.moc"
