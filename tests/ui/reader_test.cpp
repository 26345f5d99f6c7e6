#include "tests/support/clips.h"
#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/reader/timeline_view.h"

#include <QMimeData>
#include <QTableView>
#include <QTemporaryDir>

namespace enteron::test {
namespace {

constexpr int frameCount = 1500;

int numberOnScreen(Desk& desk) {
    auto* view = desk.find<FrameView>();
    return numberIn(view->grab(view->pictureArea().toRect()).toImage());
}

void drop(Desk& desk, const QStringList& paths) {
    QMimeData files;
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
    files.setUrls(urls);
    QDragEnterEvent enter(QPointF(300, 300), Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent release({300, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(desk.window().windowHandle(), &enter);
    QApplication::sendEvent(desk.window().windowHandle(), &release);
}

} // namespace

class ReaderTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_media;
    QString m_clip = m_media.filePath("long.mp4");
    QString m_shortClip = m_media.filePath("short.avi");

private Q_SLOTS:
    void initTestCase() {
        writeNumberedClip(m_clip, frameCount, "-c:v libx264 -g 50");
        writeNumberedClip(m_shortClip, 30, "-c:v mpeg4");
    }

    void thePictureIsAlwaysTheFrameThatIsNamed() {
        const QTemporaryDir library;
        Desk desk(library.path(), {m_clip});
        desk.waitForFrame(0);
        Desk::press(Qt::Key_End);
        desk.waitForFrame(frameCount - 1);
        QCOMPARE(numberOnScreen(desk), frameCount - 1);

        auto* timeline = desk.find<TimelineView>();
        for (const int x : {900, 120, 640}) {
            QTest::mouseClick(timeline, Qt::LeftButton, {}, {x, 30});
            const int frame = timeline->scale().frameAt(x);
            Desk::waitUntil([&] { return desk.textOf("position") == CapsuleClock().position(frame); });
            QCOMPARE(numberOnScreen(desk), frame);
        }
        const int before = desk.shownFrame();
        auto* filmstrip = desk.find<QWidget>("filmstrip");
        QTest::mouseClick(filmstrip, Qt::LeftButton, {}, filmstrip->rect().center() - QPoint(2 * 66, 0));
        desk.waitForFrame(before - 2);
        QCOMPARE(numberOnScreen(desk), before - 2);
    }

    void playbackPaintsEveryFrameBothWays() {
        const QTemporaryDir library;
        Desk desk(library.path(), {m_clip});
        desk.waitForFrame(0);
        std::vector<int> painted{0};
        connect(desk.find<FrameView>(), &FrameView::painted, this, [&](int frame) {
            if (frame != painted.back()) {
                painted.push_back(frame);
            }
        });
        for (std::size_t i = 0; i < Player::speeds.size(); ++i) {
            Desk::press(Qt::Key_Plus);
        }
        QCOMPARE(desk.player().speed(), Player::speeds.back());
        Desk::press(Qt::Key_Space);
        Desk::waitUntil([&] { return desk.shownFrame() >= 110; });
        Desk::press(Qt::Key_Space);
        const int turn = desk.shownFrame();
        Desk::press(Qt::Key_B);
        Desk::waitUntil([&] { return desk.player().playDirection() == 0; });

        QCOMPARE(painted.size(), 2 * turn + 1);
        for (int i = 0; i <= 2 * turn; ++i) {
            QCOMPARE(painted[i], turn - std::abs(turn - i));
        }
    }

    void marksDrawnBeforeTheLibraryCatchesUpJoinTheirFinding() {
        const QTemporaryDir library;
        Desk desk(library.path(), {m_shortClip});
        desk.waitForAnalysis();
        desk.goToFrame(10);
        Library busy(library.path());
        busy.database().write([&] {
            Desk::press(Qt::Key_I);
            desk.drag({0.1, 0.1}, {0.4, 0.4});
            desk.drag({0.5, 0.5}, {0.8, 0.8});
        });
        desk.settle();
        QCOMPARE(desk.reading().findings.size(), 1);
        QCOMPARE(desk.reading().findings.at(0).marks.size(), 2);
    }

    void findingsAreEditedByKey() {
        const QTemporaryDir library;
        Desk desk(library.path(), {m_shortClip});
        desk.waitForAnalysis();
        desk.goToFrame(10);
        Desk::press(Qt::Key_I);
        desk.goToFrame(20);
        Desk::press(Qt::Key_O);
        desk.goToFrame(15);
        desk.drag({0.1, 0.1}, {0.4, 0.4});
        desk.settle();
        const Finding marked = desk.reading().findings.at(0);
        QCOMPARE(marked.frames, FrameRange(10, 20));
        QCOMPARE(marked.keyFrame, 15);
        QCOMPARE(marked.lastFileTime, 0.8);
        QCOMPARE(numberIn(Library(library.path()).readings().keyImage(desk.study()->id(), 15)), 15);

        desk.goToFrame(17);
        Desk::press(Qt::Key_I);
        VERIFY_CONTAINS(desk.textOf("notice"), "keep its marks");
        Desk::press(Qt::Key_Delete);
        desk.settle();
        QVERIFY(desk.reading().findings.empty());
        Desk::press(Qt::Key_Z, Qt::ControlModifier);
        desk.settle();
        QCOMPARE(desk.reading().findings, std::vector{marked});
    }

    void aNoteStaysWithItsFindingWhenAnotherIsSelected() {
        const QTemporaryDir library;
        Desk desk(library.path(), {m_shortClip});
        desk.waitForAnalysis();
        Desk::press(Qt::Key_F);
        desk.goToFrame(5);
        Desk::press(Qt::Key_F);
        desk.settle();
        Desk::press(Qt::Key_N);
        Desk::type("of the later one");
        QTest::mouseClick(desk.find<CardList>()->viewport(), Qt::LeftButton, {}, {150, 30});
        desk.waitForFrame(0);
        desk.settle();
        QCOMPARE(desk.reading().findings.at(0).note, "");
        QCOMPARE(desk.reading().findings.at(1).note, "of the later one");
        QCOMPARE(desk.find<QPlainTextEdit>("findingNote")->toPlainText(), "");
    }

    void analysisGoesOnAfterARestartUnlessCancelled() {
        const QTemporaryDir library;
        {
            Desk desk(library.path(), {m_clip});
            Desk::waitUntil([&] { return desk.study() != nullptr && desk.study()->track().frameCount() > 0; });
            VERIFY_CONTAINS(desk.textOf("analysisStatus"), "frames/s");
        }
        {
            Desk desk(library.path());
            Desk::waitUntil([&] { return desk.textOf("analysisStatus").startsWith("Analysing"); });
            Desk::press(Qt::Key_Period, Qt::ControlModifier);
            Desk::waitUntil([&] { return desk.textOf("analysisStatus") == "Analysis cancelled"; });
        }
        Desk desk(library.path());
        desk.waitForFrame(0);
        QCOMPARE(desk.textOf("analysisStatus"), "Analysis cancelled");
        QVERIFY(desk.study()->track().frameCount() > 0 && !desk.study()->track().complete);
        Desk::press(Qt::Key_R, Qt::ControlModifier);
        desk.waitForAnalysis();
        QCOMPARE(desk.study()->track().frameCount(), frameCount);
    }

    void droppedFilesBecomeStudiesAndABadOneIsNamed() {
        const QTemporaryDir folder;
        const QString cut = writeBytes(folder.filePath("cut.avi"), contentsOf(m_shortClip));
        cutShort(cut, 0.8);
        Desk desk(folder.filePath("library"));
        drop(desk, {writeBytes(folder.filePath("<b>letter.mp4"), "Dear colleague"), m_shortClip, cut});
        desk.waitForAnalysis();
        VERIFY_CONTAINS(desk.messages(), "<b>letter.mp4 is not a video");

        // What is typed for one patient never lands on the next.
        Desk::press(Qt::Key_I, Qt::ControlModifier);
        const StudyId first = desk.study()->id();
        auto* table = desk.find<QTableView>();
        const auto cell = [table](int row, int column) { return table->model()->index(row, column).data().toString(); };
        Desk::waitUntil([&] { return cell(0, 5).endsWith("incomplete"); });
        Desk::type("First");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, {40, 15});
        Desk::waitUntil([&] { return desk.study()->id() != first && cell(1, 0) == "Unidentified · First"; });
        QCOMPARE(desk.find<QLineEdit>("patientName")->text(), "");
        QCOMPARE(cell(0, 0), "Unidentified");
    }

    void anAmbiguousDateIsNotStored() {
        const QTemporaryDir library;
        Desk desk(library.path(), {m_shortClip});
        desk.waitForFrame(0);
        Desk::press(Qt::Key_I, Qt::ControlModifier);
        auto* date = desk.find<QLineEdit>("birthDate");
        QTest::mouseClick(date, Qt::LeftButton);
        Desk::type("01/02/1960");
        Desk::press(Qt::Key_Tab);
        desk.settle();
        QVERIFY(date->property("invalid").toBool());
        QVERIFY(!desk.reading().details.patient.birthDate.isValid());
    }

    void aMovedRecordingIsReportedAndFoundAgain() {
        const QTemporaryDir folder;
        const QString path = writeBytes(folder.filePath("here.avi"), contentsOf(m_shortClip));
        Desk(folder.filePath("library"), {path}).waitForAnalysis();
        QVERIFY(QFile::rename(path, folder.filePath("there.avi")));

        Desk desk(folder.filePath("library"));
        Desk::waitUntil(
            [&] { return desk.study() != nullptr && desk.study()->recordingFailure().contains("no longer there"); });
        drop(desk, {folder.filePath("there.avi")});
        desk.waitForFrame(0);
        QCOMPARE(desk.window().workspace().worklist().size(), 1);
    }
};

const Registered<ReaderTest> readerTest;

} // namespace enteron::test

#include "reader_test.moc"
