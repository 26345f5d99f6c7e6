#pragma once

#include <QTest>

#include <memory>

namespace enteron::test {

using TestFactory = std::unique_ptr<QObject> (*)();

std::vector<TestFactory>& registeredTests();

/// A static one of these adds a test class to its executable.
template <typename Test>
struct Registered {
    Registered() {
        registeredTests().push_back([]() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); });
    }
};

/// The message of what `work` throws; empty if it throws nothing.
template <typename Work>
QString thrownBy(Work work) {
    try {
        work();
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace enteron::test

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& searched = (text);                                                                              \
        QVERIFY2(searched.contains(part), qPrintable(QString("no \"%1\" in \"%2\"").arg(part, searched)));             \
    } while (false)
