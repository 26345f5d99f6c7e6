#pragma once

#include "learning/device.h"

#include <QApplication>
#include <QJsonDocument>

#include <iostream>

namespace enteron::test {

/// The main() of a benchmark: sets up as the product does, and prints what `measure` returns.
inline int runBenchmark(int argc, char** argv, QJsonDocument (*measure)(const QStringList& arguments)) {
    reuseFreedMemory();
    const QApplication application(argc, argv);
    try {
        std::cout << measure(QApplication::arguments()).toJson().constData();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}

} // namespace enteron::test
