#include "app/commands.h"
#include "app/console.h"
#include "learning/device.h"
#include "study/error.h"
#include "ui/desktop/preferences.h"

#include <QApplication>

#include <sys/resource.h>

namespace enteron {
namespace {

std::unique_ptr<QCoreApplication> startQt(Needs needs, char** argv) {
    // The arguments are ours, so Qt sees only the program's name.
    static int argc = 1;
    if (needs == Needs::Console) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    if (needs == Needs::Fonts) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        return std::make_unique<QGuiApplication>(argc, argv);
    }
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty)) {
        throw Error(QCoreApplication::translate(
            "Main", "There is no display for the window. See enteron --help for what works without one."));
    }
    QGuiApplication::setDesktopFileName("enteron");
    return std::make_unique<QApplication>(argc, argv);
}

ExitCode run(int argc, char** argv) {
    CLI::App program("Enteron: a workstation for capsule endoscopy and polyp triage. For research and teaching only.",
                     "enteron");
    program.set_version_flag("--version", [] {
        return std::string("Enteron " ENTERON_VERSION ", on the ") + deviceName(resolveDevice(DeviceChoice::Auto));
    });
    program.require_subcommand(0, 1);
    const std::array commands{analyzeCommand(program),     framesCommand(program), polypsCommand(program),
                              mapCommand(program),         importCommand(program), exportCommand(program),
                              pacsCommand(program),        trainCommand(program),  evaluateCommand(program),
                              experimentsCommand(program), windowCommand(program)};
    try {
        program.parse(argc, argv);
        const Command& command = *std::ranges::find_if(commands, [](const Command& c) { return c.options->parsed(); });
        // An option before the subcommand belongs to the window, and would be ignored in silence.
        for (const CLI::Option* option : program.get_options()) {
            if (command.options != &program && option->count() > 0) {
                throw CLI::ValidationError(option->get_name() + " must come after " + command.options->get_name());
            }
        }
        const auto application = startQt(command.needs, argv);
        QCoreApplication::setApplicationName("Enteron");
        QCoreApplication::setApplicationVersion(ENTERON_VERSION);
        usePreferredLanguage();
        listenForGpuFailure([](const std::string& message) { printMessage(QString::fromStdString(message)); });
        return command.run();
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? ExitCode::Success : ExitCode::WrongUsage;
    }
}

} // namespace
} // namespace enteron

int main(int argc, char** argv) {
    // A core dump would hold patients' data. A limit of 1, unlike 0, stops those that go to a crash reporter too.
    constexpr rlimit noCoreDump{1, 1};
    setrlimit(RLIMIT_CORE, &noCoreDump);
    enteron::reuseFreedMemory();
    try {
        return std::to_underlying(enteron::run(argc, argv));
    } catch (const std::exception& error) {
        enteron::printMessage(enteron::messageOf(error));
        return std::to_underlying(enteron::ExitCode::Failure);
    }
}
