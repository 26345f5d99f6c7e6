#pragma once

#include "app/commands.h"
#include "study/study.h"

#include <QElapsedTimer>
#include <QIODevice>

#include <stop_token>

namespace enteron {

/// A line on standard error.
void printMessage(const QString& text);

/// Into that file, or without one to standard output.
void writeResult(const QString& path, const std::function<void(QIODevice&)>& write);

/// Says so if the recording is incomplete, and gives the exit code for it.
ExitCode reportIntegrity(Integrity integrity);

/// Says that an interrupted job can be resumed, and gives the exit code for it.
ExitCode reportStopped();

/// Progress on standard error: one line that is rewritten on a terminal, and a line now and then in a log.
class ProgressLine {
public:
    ProgressLine() { m_sinceShown.start(); }
    ~ProgressLine() { clear(); }
    Q_DISABLE_COPY_MOVE(ProgressLine)

    void show(const QString& text);
    void clear();

private:
    QElapsedTimer m_sinceShown;
    bool m_onScreen = false;
};

/// Stopped by the first SIGINT or SIGTERM from now on; a second one ends the program.
std::stop_token stopOnInterrupt();

} // namespace enteron
