#pragma once

#include <QStringList>
#include <QTemporaryDir>
#include <functional>

namespace enteron::test {

/// A path in the folder that ENTERON_DATA names; empty if that is not set.
QString sharedFile(const QString& relativePath);

/// Keeps this program and its children off the account's own preferences, while the folder lives.
QTemporaryDir isolatePreferences();

QByteArray contentsOf(const QString& path);
/// Returns the path.
QString writeBytes(const QString& path, const QByteArray& bytes);
/// Keeps that share of the file.
void cutShort(const QString& path, double share);

struct Finished {
    /// −1 if it crashed or did not start.
    int exitCode = -1;
    QString output;
    QString errors;
};

/// `beforeStart` runs in the child.
Finished runProgram(const QString& program, const QStringList& arguments, const QByteArray& input = {},
                    const std::function<void()>& beforeStart = {});

/// A program that was built with the tests.
QString builtProgram(const QString& name);

/// The second in `./dev check-full`.
int rounds(int quick, int thorough);

/// As another program extracts it, one entry for each page, with white space folded.
QStringList pdfPages(const QString& path);

} // namespace enteron::test

#define REQUIRE_SHARED_DATA()                                                                                          \
    if (enteron::test::sharedFile(".").isEmpty()) {                                                                    \
        QSKIP("ENTERON_DATA is not set");                                                                              \
    }
