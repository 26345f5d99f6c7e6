// Maps an analysed study in the real window, and times panning, zooming, a lasso and "find similar".
// Usage: map_benchmark RECORDING LIBRARY_THAT_HAS_IT. Prints JSON; run.py calls it.

#include "tests/benchmarks/benchmark.h"
#include "tests/support/desk.h"
#include "ui/map/map_panel.h"

#include <QJsonArray>
#include <QJsonObject>

namespace enteron::test {
namespace {

QJsonObject measure(const QString& recording, const QString& library) {
    Desk desk(library, {recording});
    desk.waitForAnalysis();
    Desk::press(Qt::Key_4, Qt::ControlModifier);
    MapSubject& subject = desk.find<MapPanel>()->subject();
    Desk::waitUntil([&] { return !subject.map().key.isEmpty(); });
    auto* view = desk.find<MapView>();
    const QPoint centre = view->rect().center();

    QJsonArray pans;
    QJsonArray zooms;
    for (int level = 0; level < 40; ++level) {
        zooms << millisecondsOf([&] { view->zoom(1.08, view->points().front()); });
        QTest::mousePress(view, Qt::RightButton, {}, centre);
        for (const int x : {5, 10, 5, 0}) {
            pans << millisecondsOf([&] { QTest::mouseMove(view, centre + QPoint(x, x)); });
        }
        QTest::mouseRelease(view, Qt::RightButton, {}, centre);
    }
    view->fit();

    QJsonArray lassos;
    QJsonArray searches;
    for (int round = 1; round <= 10; ++round) {
        QTest::mousePress(view, Qt::LeftButton, {}, centre);
        for (int degree = 0; degree <= 360; ++degree) {
            QTest::mouseMove(view, centre + QLineF::fromPolar(40 * round, degree).p2().toPoint());
        }
        lassos << millisecondsOf([&] { QTest::mouseRelease(view, Qt::LeftButton, {}, centre); });
        searches << millisecondsOf([&] {
            Desk::press(Qt::Key_S);
            while (!subject.selectionIsRanked()) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
        });
    }
    return {{"points", subject.map().size()},
            {"pan", pans},
            {"zoom", zooms},
            {"lasso", lassos},
            {"find similar", searches}};
}

} // namespace
} // namespace enteron::test

int main(int argc, char** argv) {
    return enteron::test::runBenchmark(argc, argv, [](const QStringList& arguments) {
        return QJsonDocument(enteron::test::measure(arguments.value(1), arguments.value(2)));
    });
}
