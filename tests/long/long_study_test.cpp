#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <random>

namespace enteron::test {
namespace {

constexpr int frameCount = 50'000;

} // namespace

class LongStudyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fiftyThousandRealFramesAreAnalysedAndReadExactly() {
        REQUIRE_SHARED_DATA();
        const QTemporaryDir folder;
        const QString video = folder.filePath("long.mp4");
        QCOMPARE(runProgram("sh", {sharedFile("make-long-study"), video}).exitCode, 0);

        // One pass from the start says what each of a few frames looks like.
        std::mt19937 random(1);
        std::map<int, QImage> expected{{frameCount - 1, {}}};
        while (expected.size() < 40) {
            expected[static_cast<int>(random() % frameCount)];
        }
        const auto keep = [&](const ScannedFrame& frame) {
            if (expected.contains(frame.number)) {
                expected[frame.number] = frame.picture();
            }
        };
        openFrameSource(video)->scan(0, keep, {});

        Desk desk(folder.filePath("library"), {video});
        desk.waitForFrame(0);
        for (auto frame = expected.rbegin(); frame != expected.rend(); ++frame) {
            desk.goToFrame(frame->first);
            QCOMPARE(desk.player().current().served.picture, frame->second);
        }
        QTRY_VERIFY_WITH_TIMEOUT(desk.study()->track().complete, 1'200'000);
        QCOMPARE(desk.study()->track().framesWith(PictureStatus::Scored), frameCount);
        QCOMPARE(desk.messages(), "");
    }
};

const Registered<LongStudyTest> longStudyTest;

} // namespace enteron::test

#include "long_study_test.moc"
