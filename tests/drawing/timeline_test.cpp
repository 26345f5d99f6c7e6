#include "drawing/marks.h"
#include "drawing/style.h"
#include "drawing/timeline.h"
#include "tests/support/suite.h"

#include <random>

namespace enteron::test {
namespace {

ScoreTrack quietTrack(int frames) {
    ScoreTrack track{.model = {.classes = {"normal", "bleeding"}, .threshold = 0.5}};
    for (int frame = 0; frame < frames; ++frame) {
        track.pictures.push_back(
            {.frames = {frame, frame}, .colour = qRgb(200, 100, 50), .suspicion = 0.01F, .lesionClass = 1});
    }
    return track;
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFrameIsFoundWhereItIsDrawn() {
        std::mt19937 random(1);
        for (int round = 0; round < 500; ++round) {
            const TimelineScale scale{
                14, 100 + static_cast<qreal>(random() % 2000), {7, 7 + static_cast<int>(random() % 1'000'000)}};
            const int frame = 7 + static_cast<int>(random() % scale.frames.count());
            QCOMPARE(scale.frameAt(scale.centreOf(frame)), frame);
            QCOMPARE(scale.frameAt(-1e9), 7);
            QCOMPARE(scale.frameAt(1e9), scale.frames.last);
            const FrameRange zoomed = scale.zoomed(3, scale.centreOf(frame), scale.frames.last + 1);
            QVERIFY(zoomed.contains(frame) && zoomed.first >= 0 && zoomed.last <= scale.frames.last);
        }
    }

    void aLesionInOneFrameOfManyIsPainted() {
        ScoreTrack track = quietTrack(100'000);
        track.pictures[50'123].suspicion = 0.99F;
        QImage image(1000, 60, QImage::Format_RGB32);
        QPainter painter(&image);
        paintTimeline(painter, image.rect(), track, {}, {0, 99'999}, {Qt::black, Qt::gray, Qt::white});
        QCOMPARE(image.pixelColor(501, 30), termColour("bleeding"));
        QCOMPARE(image.pixelColor(400, 30), QColor(Qt::black));
        QCOMPARE(image.pixelColor(400, 48), QColor(200, 100, 50));
    }

    void whatIsNotScoredHasNoColour() {
        ScoreTrack track = quietTrack(3);
        track.pictures[1].status = PictureStatus::Unreadable;
        const std::vector<TimelineColumn> columns = timelineColumns(track, {0, 3}, 40);
        for (int i = 0; i < 40; ++i) {
            QCOMPARE(columns[i].colour.has_value(), i / 10 % 2 == 0);
        }
    }

    void aBoxKeepsItsPlaceOnThePictureAtAnySize() {
        const QRectF picture = fitted({200, 100}, {0, 0, 400, 400});
        QCOMPARE(picture, QRectF(0, 100, 400, 200));
        QCOMPARE(onPicture({0.25, 0.5, 0.5, 0.25}, picture), QRectF(100, 200, 200, 50));
    }
};

const Registered<TimelineTest> timelineTest;

} // namespace enteron::test

#include "timeline_test.moc"
