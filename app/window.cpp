#include "app/commands.h"
#include "app/common_options.h"
#include "app/console.h"
#include "ui/desktop/desktop.h"

#include <QApplication>

namespace enteron {
namespace {

struct Window {
    std::vector<std::string> files;
    QString libraryFolder;
    QString reader;
    ModelChoice choice;

    [[nodiscard]] ExitCode run() const {
        QStringList paths;
        std::ranges::transform(files, std::back_inserter(paths), QString::fromStdString);
        const Desktop desktop(libraryFolder, choice, paths, reader.simplified());
        // Closing in the ordinary way stores text that is still being typed.
        const std::stop_callback closeOnSignal(stopOnInterrupt(), [] {
            QMetaObject::invokeMethod(qApp, &QCoreApplication::exit, Qt::QueuedConnection, 0);
        });
        QApplication::exec();
        return ExitCode::Success;
    }
};

} // namespace

Command windowCommand(CLI::App& program) {
    auto window = std::make_shared<Window>();
    program.add_option("FILE", window->files, "Videos or image folders to import into the window");
    addText(program, "--reader", window->reader, "Who is reading, so that the window need not ask")->type_name("NAME");
    addLibraryOption(program, window->libraryFolder);
    addModelOptions(program, window->choice);
    return {&program, [window] { return window->run(); }, Needs::Window};
}

} // namespace enteron
