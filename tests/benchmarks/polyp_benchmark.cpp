// Draws boxes on a polyp still in the real window, while a capsule study is analysed, and times each until its vote.
// Usage: polyp_benchmark RECORDING STILL EMPTY_LIBRARY_FOLDER. Prints JSON; run.py calls it.

#include "tests/benchmarks/benchmark.h"
#include "tests/support/desk.h"
#include "ui/polyps/still_view.h"

#include <QElapsedTimer>
#include <QJsonArray>

namespace enteron::test {
namespace {

constexpr int boxes = 30;

QJsonArray measure(const QString& recording, const QString& still, const QString& library) {
    Desk desk(library, {recording});
    const AnalysisQueue& analysis = desk.window().workspace().analysis();
    Desk::waitUntil([&] { return desk.study() != nullptr && desk.study()->track().frameCount() > 0; });
    desk.window().workspace().importStills({{{.name = "still", .path = still}}}, {});
    Desk::waitUntil([&] { return desk.find<StillView>() != nullptr && desk.find<StillView>()->isVisible(); });
    desk.activate();

    QJsonArray milliseconds;
    for (int i = 0; i < boxes && analysis.running(); ++i) {
        QTest::qWait(500);
        QElapsedTimer clock;
        clock.start();
        desk.drag<StillView>({0.2 + i / 200.0, 0.2}, {0.7, 0.7});
        while (!desk.study()->isSettled() || !desk.textOf("vote").contains(u'.')) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        desk.window().repaint();
        milliseconds.append(clock.elapsed());
        Desk::press(Qt::Key_Backspace);
        desk.settle();
    }
    return milliseconds;
}

} // namespace
} // namespace enteron::test

int main(int argc, char** argv) {
    return enteron::test::runBenchmark(argc, argv, [](const QStringList& arguments) {
        return QJsonDocument(enteron::test::measure(arguments.value(1), arguments.value(2), arguments.value(3)));
    });
}
