#include "app/console.h"

#include "study/file_writing.h"

#include <QCoreApplication>
#include <QFile>

#include <semaphore.h>
#include <unistd.h>

#include <csignal>
#include <iostream>
#include <thread>

namespace enteron {
namespace {

constexpr auto eraseLine = "\r\033[K";

sem_t interrupted;

void onSignal(int /*signal*/) {
    sem_post(&interrupted);
}

} // namespace

void printMessage(const QString& text) {
    std::cerr << text.toStdString() << '\n';
}

void writeResult(const QString& path, const std::function<void(QIODevice&)>& write) {
    if (!path.isEmpty()) {
        writeFile(path, write);
    } else if (QFile out; out.open(stdout, QIODevice::WriteOnly)) {
        write(out);
    }
}

ExitCode reportIntegrity(Integrity integrity) {
    if (!isIncomplete(integrity)) {
        return ExitCode::Success;
    }
    printMessage(incompletenessNotice(integrity));
    return ExitCode::PartlyRead;
}

ExitCode reportStopped() {
    printMessage(QCoreApplication::translate("Console", "Stopped. The same command goes on from here."));
    return ExitCode::Failure;
}

void ProgressLine::show(const QString& text) {
    const bool terminal = isatty(STDERR_FILENO) != 0;
    if (m_sinceShown.elapsed() < (terminal ? 200 : 10'000)) {
        return;
    }
    m_sinceShown.restart();
    if (terminal) {
        std::cerr << eraseLine << text.toStdString();
        m_onScreen = true;
    } else {
        printMessage(text);
    }
}

void ProgressLine::clear() {
    if (std::exchange(m_onScreen, false)) {
        std::cerr << eraseLine;
    }
}

std::stop_token stopOnInterrupt() {
    // A signal handler may post a semaphore but not run stop callbacks, so a thread does that.
    sem_init(&interrupted, 0, 0);
    std::stop_source source;
    std::thread([source]() mutable {
        while (sem_wait(&interrupted) != 0) {
        }
        source.request_stop();
    }).detach();
    struct sigaction action{};
    action.sa_handler = onSignal;
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    return source.get_token();
}

} // namespace enteron
