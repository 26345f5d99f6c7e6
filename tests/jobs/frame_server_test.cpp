#include "media/frame_server.h"
#include "tests/support/clips.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

#include <random>

namespace enteron::test {
namespace {

constexpr int frameCount = 600;

int servedNumber(const FrameServer& server, int frame) {
    const std::optional<ServedFrame> served = server.cached(frame);
    return served ? numberIn(served->picture) : -1;
}

} // namespace

class FrameServerTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_clip = m_folder.filePath("clip.mp4");

private Q_SLOTS:
    void initTestCase() { writeNumberedClip(m_clip, frameCount, "-c:v libx264 -g 60"); }

    void servesAFrameThatIsNotIndexedYet() {
        FrameServer server(openFrameSource(m_clip));
        const QSignalSpy indexed(&server, &FrameServer::indexed);
        server.request(frameCount - 1, 1);
        QTRY_COMPARE(servedNumber(server, frameCount - 1), frameCount - 1);
        QTRY_COMPARE(indexed.count(), 1);
    }

    void readsAheadInTheDirectionOfPlay() {
        FrameServer server(openFrameSource(m_clip));
        server.request(100, 1);
        QTRY_COMPARE(servedNumber(server, 140), 140);
        server.request(400, -1);
        QTRY_COMPARE(servedNumber(server, 360), 360);
        QCOMPARE(servedNumber(server, 440), -1);
    }

    void staysWithinItsBudgetWhereverItIsSent_data() {
        QTest::addColumn<int>("budgetFrames");
        QTest::newRow("tiny") << 4;
        QTest::newRow("small") << 30;
    }
    void staysWithinItsBudgetWhereverItIsSent() {
        QFETCH(const int, budgetFrames);
        FrameServer server(openFrameSource(m_clip), budgetFrames * numberedPicture(0).sizeInBytes());
        const QSignalSpy arrivals(&server, &FrameServer::frameArrived);
        std::mt19937 random(4);
        int frame = 0;
        for (int round = 0; round < 40; ++round) {
            frame = round % 4 == 0 ? static_cast<int>(random() % frameCount) : std::max(0, frame - 1);
            server.request(frame, random() % 2 == 0 ? 1 : -1);
            QVERIFY(QTest::qWaitFor([&] { return servedNumber(server, frame) == frame; }));
        }
        // It comes to rest, instead of evicting and decoding the same frames for ever.
        QTest::qWait(500);
        const qsizetype atRest = arrivals.count();
        QTest::qWait(100);
        QCOMPARE(arrivals.count(), atRest);
        int kept = 0;
        for (int i = 0; i < frameCount; ++i) {
            kept += server.cached(i) ? 1 : 0;
        }
        QCOMPARE_LE(kept, budgetFrames);
    }
};

const Registered<FrameServerTest> frameServerTest;

} // namespace enteron::test

#include "frame_server_test.moc"
