// Opens a recording in the real window and plays it at 30 frames/s for as long as the analysis runs.
// Usage: reading_benchmark RECORDING EMPTY_LIBRARY_FOLDER. Prints JSON; run.py calls it.

#include "tests/benchmarks/benchmark.h"
#include "tests/support/desk.h"

#include <QElapsedTimer>

#include <QJsonObject>

namespace enteron::test {
namespace {

constexpr int speed = 30;
constexpr int stretchMs = 10'000;

/// Qt Test's waits sleep between looks, which would add to every delay measured.
void runFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

struct Playback {
    int frames = 0;
    int skipped = 0;
    qint64 milliseconds = 0;
    qint64 longestGap = 0;

    [[nodiscard]] QJsonObject json() const {
        return {{"seconds", static_cast<double>(milliseconds) / 1000},
                {"frames_per_s", 1000.0 * frames / static_cast<double>(std::max<qint64>(1, milliseconds))},
                {"skipped", skipped},
                {"longest_gap_ms", longestGap}};
    }
};

void playStretch(Desk& desk, int direction, Playback& total) {
    QElapsedTimer clock;
    clock.start();
    qint64 lastPaint = 0;
    int lastFrame = desk.shownFrame();
    const QObject listener;
    QObject::connect(desk.find<FrameView>(), &FrameView::painted, &listener, [&](int frame) {
        if (frame != lastFrame) {
            ++total.frames;
            total.skipped += std::abs(frame - std::exchange(lastFrame, frame)) - 1;
            total.longestGap = std::max(total.longestGap, clock.elapsed() - std::exchange(lastPaint, clock.elapsed()));
        }
    });
    Desk::press(direction > 0 ? Qt::Key_Space : Qt::Key_B);
    runFor(stretchMs);
    desk.player().pause();
    total.milliseconds += clock.elapsed();
}

QJsonObject measure(const QString& recording, const QString& library) {
    Desk desk(library, {recording});
    while (desk.shownFrame() < 0 && desk.messages().isEmpty()) {
        runFor(1);
    }
    QJsonObject result{{"first_frame_at", static_cast<double>(QDateTime::currentMSecsSinceEpoch()) / 1000}};
    if (!desk.messages().isEmpty()) {
        throw std::runtime_error(desk.messages().toStdString());
    }
    QElapsedTimer analysis;
    analysis.start();
    QObject::connect(desk.study(), &OpenStudy::trackChanged, &desk.window(), [&] {
        if (desk.study()->track().complete && !result.contains("analysis_s")) {
            result["analysis_s"] = static_cast<double>(analysis.elapsed()) / 1000;
        }
    });

    desk.player().setSpeed(speed);
    Playback forwards;
    Playback backwards;
    while (!desk.study()->track().complete) {
        playStretch(desk, 1, forwards);
        // Back from a new place, so that nothing comes from the cache.
        const int far = std::min(desk.shownFrame() + 3000, desk.study()->frameCount() - 1);
        desk.player().seek(far);
        desk.waitForFrame(far);
        playStretch(desk, -1, backwards);
    }
    result["forwards"] = forwards.json();
    result["backwards"] = backwards.json();
    return result;
}

} // namespace
} // namespace enteron::test

int main(int argc, char** argv) {
    return enteron::test::runBenchmark(argc, argv, [](const QStringList& arguments) {
        return QJsonDocument(enteron::test::measure(arguments.value(1), arguments.value(2)));
    });
}
