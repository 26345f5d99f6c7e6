#include "tests/support/clips.h"
#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/map/map_panel.h"

#include <QTemporaryDir>

namespace enteron::test {
namespace {

MapSubject& openMap(Desk& desk) {
    desk.waitForAnalysis();
    Desk::press(Qt::Key_4, Qt::ControlModifier);
    MapSubject& subject = desk.find<MapPanel>()->subject();
    Desk::waitUntil([&] { return !subject.map().key.isEmpty(); });
    return subject;
}

void lasso(MapView* view, const QRect& area) {
    QTest::mousePress(view, Qt::LeftButton, {}, area.topLeft());
    for (const QPoint corner : {area.topRight(), area.bottomRight(), area.bottomLeft()}) {
        QTest::mouseMove(view, corner);
    }
    QTest::mouseRelease(view, Qt::LeftButton, {}, area.bottomLeft());
}

} // namespace

class MapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void lassoTagUndoAndJumpToTheReader() {
        const QTemporaryDir library;
        Desk desk(library.path(), {practiceVideo()});
        const MapSubject& subject = openMap(desk);
        auto* view = desk.find<MapView>();
        const QRect left(QPoint(1, 1), QPoint(view->width() / 2, view->height() - 1));
        lasso(view, left);
        const auto inside =
            std::ranges::count_if(view->points(), [&](QPointF point) { return point.x() < left.right(); });
        QVERIFY(inside > 0 && inside < subject.map().size());
        QCOMPARE(std::ssize(subject.selection()), inside);
        const FrameSet frames = subject.map().framesOf(subject.selection());
        QVERIFY(desk.study()->selection() == frames);

        desk.choose(Qt::Key_T, "Nor");
        QCOMPARE(desk.reading().tags.size(), 1);
        QVERIFY(desk.reading().tags[0].label == "normal" && desk.reading().tags[0].frames == frames);
        desk.choose(Qt::Key_T, "Eros");
        QVERIFY(desk.reading().tags.size() == 1 && desk.reading().tags[0].label == "erosion");
        for (const std::size_t tagsLeft : {1, 0}) {
            Desk::press(Qt::Key_Z, Qt::ControlModifier);
            desk.settle();
            QCOMPARE(desk.reading().tags.size(), tagsLeft);
        }

        Desk::press(Qt::Key_F);
        const std::vector<int> gallery = desk.find<Gallery>()->points();
        QVERIFY(std::ranges::is_sorted(gallery, std::greater{}, [&](int point) { return subject.suspicion(point); }));
        Desk::press(Qt::Key_Right);
        Desk::press(Qt::Key_O);
        desk.waitForFrame(subject.map().pictures[gallery[1]].first);
        QVERIFY(desk.find<FrameView>()->isVisible());
        QCOMPARE(subject.currentPoint(), gallery[1]);

        Desk::press(Qt::Key_S);
        Desk::waitUntil([&] { return desk.find<SimilarList>()->keys().size() > 5; });
        QCOMPARE(desk.find<SimilarList>()->keys()[0].toInt(), desk.shownFrame());
        Desk::press(Qt::Key_Down);
        desk.waitForFrame(desk.find<SimilarList>()->keys()[1].toInt());
        QCOMPARE(desk.messages(), "");
    }

    void aSkippedClusterHidesNoSuggestionOrFindingAndStaysUnread() {
        const QTemporaryDir library;
        FeatureMap stored;
        {
            Desk desk(library.path(), {practiceVideo()});
            const MapSubject& subject = openMap(desk);
            Desk::press(Qt::Key_Down);
            Desk::press(Qt::Key_N);
            Desk::type("Folds");
            Desk::press(Qt::Key_Return);
            for (int cluster = 0; cluster < subject.map().clusterCount(); ++cluster) {
                Desk::press(Qt::Key_K);
                Desk::press(Qt::Key_Down);
                desk.settle();
            }
            Desk::press(Qt::Key_D);
            Desk::waitUntil([&] { return subject.map().dimensions == 3 && !subject.progress(); });
            Desk::press(Qt::Key_R);
            desk.settle();
            stored = subject.map();
        }
        Desk desk(library.path());
        desk.waitForAnalysis();
        QVERIFY(desk.study()->map() == stored);
        QCOMPARE(desk.reading().clusterNote(stored.noteId(0)).name, "Folds");

        const FrameSet suggested = framesOf(desk.study()->suggestions());
        const int marked = suggested.restOf(desk.study()->frameCount()).ranges().back().last;
        desk.goToFrame(marked);
        Desk::press(Qt::Key_F);
        desk.goToFrame(0);
        desk.settle();
        std::vector<FrameRange> shown;
        connect(desk.find<FrameView>(), &FrameView::painted, desk.study(),
                [&](int frame) { shown.push_back({frame, frame}); });
        desk.player().setSpeed(60);
        Desk::press(Qt::Key_Space);
        Desk::waitUntil([&] { return desk.player().playDirection() == 0; });
        QCOMPARE(FrameSet(shown).toText(), suggested.united(FrameSet({{0, 0}, {marked, marked}})).toText());
        QVERIFY(desk.study()->read().without(FrameSet(shown)).isEmpty());

        desk.save(Qt::Key_E, Qt::ControlModifier, library.filePath("report.pdf"));
        const QString text = pdfPages(library.filePath("report.pdf")).join(u' ');
        VERIFY_CONTAINS(text, "Feature map");
        desk.find<FrameView>()->disconnect(desk.study());
    }

    void zoomingInShowsPicturesAndHoveringAPreview() {
        const QTemporaryDir library;
        Desk desk(library.path(), {practiceVideo()});
        const MapSubject& subject = openMap(desk);
        auto* view = desk.find<MapView>();
        for (int colouring = 0; colouring < subject.colourings().size(); ++colouring) {
            QCOMPARE(view->colours().points.size(), subject.map().size());
            QVERIFY(!view->colours().legend.empty());
            Desk::press(Qt::Key_C);
        }
        const QPoint point = view->points()[0].toPoint();
        QTest::mouseMove(view, point);
        Desk::waitUntil([&] { return desk.find<QWidget>("previewCard") != nullptr; });
        const auto mucosaShown = [&] {
            const QImage shot = view->grab().toImage();
            int pixels = 0;
            for (int i = 0; i < shot.width() * shot.height(); i += 7) {
                const QRgb pixel = shot.pixel(i % shot.width(), i / shot.width());
                pixels += qRed(pixel) > qBlue(pixel) + 40 ? 7 : 0;
            }
            return pixels;
        };
        view->zoom(6, point);
        QCOMPARE_LT((view->points()[0] - point).manhattanLength(), 7);
        Desk::waitUntil([&] { return mucosaShown() > 10'000; });
        desk.save(Qt::Key_P, {}, library.filePath("map.png"));
        QCOMPARE(QImage(library.filePath("map.png")).width(), 1800);
    }
};

const Registered<MapTest> mapTest;

} // namespace enteron::test

#include "map_test.moc"
