// Opens a recording in the real window and plays it in quad view at 40 frames/s for as long as the analysis runs.
// Usage: reading_benchmark RECORDING EMPTY_LIBRARY_FOLDER. Prints JSON; run.py calls it.

#include "tests/benchmarks/benchmark.h"
#include "tests/support/desk.h"

#include <QJsonObject>

namespace enteron::test {
namespace {

constexpr int speed = 40;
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
    const auto shown = [&] {
        return FrameRange{desk.player().tiles().front().frame, desk.player().tiles().back().picture.last};
    };
    FrameRange last = shown();
    const QObject listener;
    QObject::connect(desk.find<FrameView>(), &FrameView::painted, &listener, [&] {
        if (const FrameRange now = shown(); now != last) {
            total.frames += static_cast<int>(desk.player().tiles().size());
            total.skipped += std::max(0, direction > 0 ? now.first - last.last - 1 : last.first - now.last - 1);
            total.longestGap = std::max(total.longestGap, clock.elapsed() - std::exchange(lastPaint, clock.elapsed()));
            last = now;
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

    // A timer that is due every millisecond is late by as long as the loop is held.
    QElapsedTimer sinceTick;
    qint64 longestHold = 0;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticks, &QTimer::timeout, &ticks,
                     [&] { longestHold = std::max(longestHold, sinceTick.restart()); });
    sinceTick.start();
    ticks.start(1);

    Desk::press(Qt::Key_F7);
    desk.player().setSpeed(speed);
    Playback forwards;
    Playback backwards;
    while (!desk.study()->track().complete) {
        playStretch(desk, 1, forwards);
        // Back from a new place, so that nothing comes from the cache.
        const int far = std::min(desk.shownFrame() + 3000, desk.study()->frameCount() - 1);
        desk.player().seek(far);
        while (desk.shownFrame() != far) {
            runFor(5);
        }
        playStretch(desk, -1, backwards);
    }
    result["longest_hold_ms"] = longestHold;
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
