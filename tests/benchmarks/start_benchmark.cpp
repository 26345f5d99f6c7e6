// Opens the real window on a library, and notes when it takes input, and when the study that was open last shows its
// frame and suggestions. Usage: start_benchmark LIBRARY [RECORDING]. Prints JSON; run.py calls it.
#include "tests/benchmarks/benchmark.h"
#include "tests/support/desk.h"

#include <QJsonObject>

namespace enteron::test {
namespace {

QJsonDocument measure(const QStringList& arguments) {
    const auto now = [] { return static_cast<double>(QDateTime::currentMSecsSinceEpoch()) / 1000; };
    Desk desk(arguments.value(1), arguments.mid(2));
    desk.window().repaint();
    const double usable = now();
    desk.waitForAnalysis();
    desk.window().repaint();
    return QJsonDocument(QJsonObject{{"usable_at", usable}, {"study_at", now()}});
}

} // namespace
} // namespace enteron::test

int main(int argc, char** argv) {
    return enteron::test::runBenchmark(argc, argv, enteron::test::measure);
}
