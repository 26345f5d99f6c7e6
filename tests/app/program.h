#pragma once

#include "tests/support/fixtures.h"

#include <QCoreApplication>

namespace enteron::test {

inline Finished enteron(const QStringList& arguments) {
    return runProgram(builtProgram("enteron"), arguments);
}

inline QList<QByteArrayList> rowsOf(const QString& csv) {
    QList<QByteArrayList> rows;
    for (const QByteArray& line : contentsOf(csv).trimmed().split('\n')) {
        rows.append(line.split(','));
    }
    return rows;
}

} // namespace enteron::test
