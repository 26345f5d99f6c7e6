#pragma once

#include "learning/device.h"
#include "tests/support/fixtures.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>

#include <iostream>

namespace enteron::test {

/// Until the window has painted the result.
inline double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    QCoreApplication::processEvents();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// The main() of a benchmark: sets up as the product does, and prints what `measure` returns.
inline int runBenchmark(int argc, char** argv, QJsonDocument (*measure)(const QStringList& arguments)) {
    reuseFreedMemory();
    const QApplication application(argc, argv);
    const QTemporaryDir preferences = isolatePreferences();
    try {
        std::cout << measure(QApplication::arguments()).toJson().constData();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}

} // namespace enteron::test
