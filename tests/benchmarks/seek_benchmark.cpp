// Times the reader's frame server, from a request to its picture: at each of these frames, then for 300 steps back from
// each of the first three. Usage: seek_benchmark RECORDING INDEX_FILE FRAME… Prints JSON; run.py calls it.
#include "media/frame_server.h"
#include "tests/benchmarks/benchmark.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QThread>

namespace enteron::test {
namespace {

QJsonDocument measure(const QStringList& arguments) {
    const std::shared_ptr<FrameSource> source = openFrameSource(arguments.value(1), arguments.value(2));
    source->index();
    FrameServer server(source);
    QObject::connect(&server, &FrameServer::frameArrived, qApp, [] {}); // Wakes the wait below.
    const auto fetch = [&](int frame, int direction) {
        return millisecondsOf([&] {
            for (server.request(frame, direction); !server.cached(frame);) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
        });
    };
    QJsonArray seeks;
    for (const QString& frame : arguments.mid(3)) {
        seeks << fetch(frame.toInt(), 1);
        QThread::msleep(150); // A reader looks before the next jump, and the server reads ahead meanwhile.
    }
    QJsonArray steps;
    for (const QString& start : arguments.mid(3, 3)) {
        for (int back = 1; back <= 300; ++back) {
            steps << fetch(start.toInt() - back, -1);
        }
    }
    return QJsonDocument(QJsonObject{{"seeks", seeks}, {"steps", steps}});
}

} // namespace
} // namespace enteron::test

int main(int argc, char** argv) {
    return enteron::test::runBenchmark(argc, argv, enteron::test::measure);
}
