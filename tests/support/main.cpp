#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QApplication>

std::vector<enteron::test::TestFactory>& enteron::test::registeredTests() {
    static std::vector<TestFactory> factories;
    return factories;
}

/// Usage: x_test [TestClass [Qt Test's arguments]]
int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QTemporaryDir preferences = enteron::test::isolatePreferences();
    QStringList arguments = QApplication::arguments();
    const QString only = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    int run = 0;
    int failed = 0;
    for (const auto make : enteron::test::registeredTests()) {
        if (const auto test = make(); QString(test->metaObject()->className()).endsWith(only)) {
            ++run;
            failed += QTest::qExec(test.get(), arguments);
        }
    }
    return run > 0 && failed == 0 ? 0 : 1;
}
