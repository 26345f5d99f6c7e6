#include "tests/support/clips.h"
#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

namespace enteron::test {
namespace {

/// The frames of every screenful that is painted while it lives.
class Screenfuls : public QObject {
public:
    explicit Screenfuls(Desk& desk) {
        connect(desk.find<FrameView>(), &FrameView::painted, this, [this, &desk] {
            for (const Tile& tile : desk.player().tiles()) {
                if (!std::ranges::contains(frames, tile.frame)) {
                    frames.push_back(tile.frame);
                }
            }
        });
        desk.find<FrameView>()->repaint();
    }

    std::vector<int> frames;
};

void playToTheEnd(Desk& desk, Qt::Key key = Qt::Key_Space) {
    Desk::press(key);
    Desk::waitUntil([&] { return desk.player().playDirection() == 0; });
}

QImage shownPicture(Desk& desk) {
    auto* view = desk.find<FrameView>();
    const QRectF area = view->pictureArea();
    return view
        ->grab(area.adjusted(area.width() / 4, area.height() / 4, -area.width() / 4, -area.height() / 4).toRect())
        .toImage();
}

} // namespace

class ReadingRoomTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_media;
    QString m_repeated = m_media.filePath("repeated.mpg");

private Q_SLOTS:
    void initTestCase() { writeNumberedClip(m_repeated, 5 * 41, "-c:v mpeg2video -q:v 2", 5); }

    void everyViewShowsEachRepeatedPictureOnceBothWays() {
        const QTemporaryDir library;
        Desk desk(library.path(), {m_repeated});
        desk.waitForAnalysis();
        desk.player().setSpeed(60);
        std::vector<int> firsts(41);
        std::ranges::generate(firsts, [frame = -5]() mutable { return frame += 5; });
        for (const Qt::Key view : {Qt::Key_F5, Qt::Key_F6, Qt::Key_F7, Qt::Key_F8}) {
            Desk::press(view);
            for (const Qt::Key play : {Qt::Key_Space, Qt::Key_B}) {
                Screenfuls shown(desk);
                playToTheEnd(desk, play);
                std::ranges::sort(shown.frames);
                QCOMPARE(shown.frames, firsts);
            }
            for (const Tile& tile : desk.player().tiles()) {
                QCOMPARE(numberIn(tile.served.picture), tile.frame / 5);
            }
        }
        Desk::press(Qt::Key_F5);
        desk.goToFrame(12);
        Desk::press(Qt::Key_Right);
        desk.waitForFrame(15);
        Desk::press(Qt::Key_Left, Qt::ShiftModifier);
        desk.waitForFrame(14);
        QCOMPARE(desk.reading().details.clock.framesPerPicture(), 5);
    }

    void aSixPixelSpotInAStillStretchIsShownInEveryWayButTheShortlist() {
        const QTemporaryDir library;
        Desk desk(library.path(), {writeStillStretch(m_media.filePath("still.mp4"), "-c:v libx264", {6, 6})});
        desk.waitForAnalysis();
        const auto redness = [&] {
            const QRgb pixel = desk.player().current().served.picture.pixel(spotCorner + QPoint(3, 3));
            return qRed(pixel) - qGreen(pixel);
        };
        for (const Qt::Key play : {Qt::Key_Space, Qt::Key_B}) {
            int reddest = 0;
            const QObject listener;
            connect(desk.find<FrameView>(), &FrameView::painted, &listener,
                    [&] { reddest = std::max(reddest, redness()); });
            playToTheEnd(desk, play);
            QCOMPARE_GT(reddest, redness() + 50);
            Desk::press(Qt::Key_M);
        }
    }

    void aMarkInQuadViewGoesOnThePictureUnderThePointer() {
        const QTemporaryDir library;
        Desk desk(library.path(), {m_repeated});
        desk.waitForAnalysis();
        Desk::press(Qt::Key_F7);
        Desk::waitUntil([&] { return desk.player().tiles().size() == 4; });
        Desk::press(Qt::Key_D);
        Desk::press(Qt::Key_D);
        desk.drag({1.8, 0.7}, {1.4, 0.3});
        desk.settle();
        const Finding& finding = desk.reading().findings.at(0);
        QCOMPARE(finding.frames, FrameRange(5, 9));
        QVERIFY(finding.marks.at(0).shape == MarkShape::Arrow && finding.marks[0].frame == 5);
        QCOMPARE_LT(std::abs(finding.marks[0].box.width() + 0.4), 0.02);
        auto* view = desk.find<FrameView>();
        Desk::press(Qt::Key_Backspace);
        desk.settle();
        QCOMPARE(numberIn(view->grab(view->pictureArea().toRect()).toImage()), 1);
    }

    void onlyWhatStaysOnScreenInOrderCountsAsRead() {
        const QTemporaryDir library;
        {
            Desk desk(library.path(), {m_repeated});
            desk.waitForAnalysis();
            auto* timeline = desk.find<TimelineView>();
            QTest::mousePress(timeline, Qt::LeftButton, {}, {300, 30});
            for (int x = 300; x < 400; x += 30) {
                QTest::mouseMove(timeline, {x, 30});
                QTest::qWait(150);
            }
            QTest::mouseRelease(timeline, Qt::LeftButton, {}, {400, 30});
            QVERIFY(desk.study()->read().isEmpty());

            Desk::press(Qt::Key_Home);
            desk.waitForFrame(0);
            Desk::press(Qt::Key_Space);
            Desk::waitUntil([&] { return desk.study()->read().contains(30); });
            Desk::press(Qt::Key_Space);
            QCOMPARE(desk.study()->read().ranges().size(), 1);
            QVERIFY(desk.study()->read().contains(0));

            desk.goToFrame(100);
            desk.player().setSpeed(60);
            QElapsedTimer clock;
            clock.start();
            playToTheEnd(desk);
            // On a machine so slow that playing slowed to the advised speed, they do count.
            QVERIFY(desk.study()->read().without(FrameSet({{0, 104}, {200, 204}})).count() / 5 <=
                    (clock.elapsed() - qint64{19} * 15) / 65);
        }
        Desk desk(library.path());
        desk.waitForAnalysis();
        Desk::press(Qt::Key_Home);
        Desk::press(Qt::Key_U);
        desk.waitForFrame(desk.study()->read().ranges().at(0).last + 1);
        QCOMPARE_GT(desk.shownFrame(), 30);
    }

    void theShortlistPlaysTheEpisodesAndTheirContext() {
        const QTemporaryDir library;
        Desk desk(library.path(), {practiceVideo()});
        desk.waitForAnalysis();
        VERIFY_CONTAINS(desk.textOf("blindSpots"), "Tumour");
        const int standard = framesOf(desk.study()->suggestions()).count();
        Desk::press(Qt::Key_BracketRight);
        const FrameSet episodes = framesOf(desk.study()->suggestions());
        QVERIFY(standard > 0 && episodes.count() >= standard && desk.study()->shortlistLength(-2) < episodes.count());
        QCOMPARE(desk.find<QComboBox>("sensitivity")->currentText(),
                 QString("More sensitive: %1 frames").arg(episodes.count()));

        desk.player().setSpeed(60);
        Desk::press(Qt::Key_M);
        Desk::press(Qt::Key_M);
        Screenfuls shown(desk);
        playToTheEnd(desk);
        std::erase(shown.frames, 0);
        QCOMPARE(shown.frames.size(), episodes.without(FrameSet({{0, 0}})).count());
        QVERIFY(std::ranges::all_of(shown.frames, [&](int frame) { return episodes.contains(frame); }));

        const int last = desk.shownFrame();
        shown.frames.clear();
        playToTheEnd(desk, Qt::Key_C);
        desk.waitForFrame(last);
        QCOMPARE(std::ranges::min(shown.frames), std::max(0, episodes.ranges().back().first - 20));
    }

    void adjustmentsAreForDisplayOnly() {
        const QTemporaryDir library;
        Desk desk(library.path(), {practiceVideo()});
        desk.waitForAnalysis();
        Desk::press(Qt::Key_Down);
        desk.waitForFrame(desk.study()->suggestions().at(0).peakFrame);
        const QImage original = shownPicture(desk);
        const std::vector<std::pair<Qt::Key, Qt::KeyboardModifiers>> keys{{Qt::Key_Up, Qt::ControlModifier},
                                                                          {Qt::Key_Right, Qt::ControlModifier},
                                                                          {Qt::Key_J, {}},
                                                                          {Qt::Key_E, {}},
                                                                          {Qt::Key_H, {}}};
        for (const auto& [key, modifiers] : keys) {
            const QImage before = shownPicture(desk);
            Desk::press(key, modifiers);
            Desk::waitUntil([&] { return shownPicture(desk) != before; });
        }
        Desk::press(Qt::Key_Z);
        QVERIFY(desk.find<FrameView>()->isZoomed());
        Desk::press(Qt::Key_F);
        desk.settle();
        QCOMPARE(
            Library(library.path()).readings().keyImage(1, desk.shownFrame()).convertToFormat(QImage::Format_RGB888),
            desk.player().current().served.picture);
        Desk::press(Qt::Key_0);
        QCOMPARE(shownPicture(desk), original);
    }

    void findingsAreFilteredChangedAndDeletedInBulkAndSeenSideBySide() {
        const QTemporaryDir library;
        Desk desk(library.path(), {m_repeated});
        desk.waitForAnalysis();
        for (const auto& [frame, label] : {std::pair(10, "Polyp"), std::pair(50, "Clot"), std::pair(90, "Polyp")}) {
            desk.goToFrame(frame);
            Desk::press(Qt::Key_F);
            desk.choose(Qt::Key_L, label);
        }
        Desk::press(Qt::Key_F, Qt::ControlModifier);
        Desk::type("poly");
        Desk::press(Qt::Key_Escape);
        Desk::press(Qt::Key_A, Qt::ControlModifier);
        Desk::press(Qt::Key_P);
        desk.settle();
        QCOMPARE(std::ranges::count(desk.reading().findings, "P0", &Finding::grade), 2);

        Desk::press(Qt::Key_X);
        const QWidget* pair = Desk::dialog();
        Desk::waitUntil([&] {
            QList<int> numbers;
            for (FrameView* view : pair->findChildren<FrameView*>()) {
                numbers << numberIn(view->grab(view->pictureArea().toRect()).toImage());
            }
            return numbers == QList{2, 18};
        });
        desk.closeDialog(Qt::Key_Escape);

        Desk::press(Qt::Key_Delete);
        desk.settle();
        QVERIFY(desk.reading().findings.size() == 1 && desk.reading().findings[0].term == "clot");
        Desk::press(Qt::Key_Z, Qt::ControlModifier);
        desk.settle();
        QCOMPARE(desk.reading().findings.size(), 3);
    }

    void everyCommandHasAKeyOfItsOwnThatF1Lists() {
        const QTemporaryDir library;
        Desk desk(library.path());
        Desk::press(Qt::Key_F1);
        const QList<QAction*> actions = desk.window().actions();
        QCOMPARE(std::ranges::count(Desk::dialog()->findChildren<QLabel*>(), "key",
                                    [](const QLabel* label) { return label->property("role").toString(); }),
                 actions.size());
        desk.closeDialog(Qt::Key_Escape);
        Desk::press(Qt::Key_O, Qt::ControlModifier);
        desk.answerDialog(m_repeated);
        desk.waitForFrame(0);
        for (const Qt::Key page : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_6}) {
            Desk::press(page, Qt::ControlModifier);
            QSet<QKeySequence> taken;
            for (const QAction* action : actions) {
                for (const QKeySequence& key : action->isEnabled() ? action->shortcuts() : QList<QKeySequence>()) {
                    QVERIFY2(!taken.contains(key), qPrintable(action->text()));
                    taken.insert(key);
                }
            }
        }
    }
};

const Registered<ReadingRoomTest> readingRoomTest;

} // namespace enteron::test

#include "reading_room_test.moc"
