#include "app/commands.h"
#include "app/common_options.h"
#include "app/console.h"
#include "exchange/bundle.h"
#include "exchange/findings_import.h"

namespace enteron {
namespace {

struct Import {
    std::vector<std::string> arguments;
    QString libraryFolder;
    QString reader = accountName();

    /// One that is refused does not keep the others out.
    [[nodiscard]] ExitCode importBundles() const {
        Library library(libraryFolder);
        library.setReader(reader);
        std::size_t refused = 0;
        for (const std::string& file : arguments) {
            try {
                const ImportedBundle imported = importBundle(library, QString::fromStdString(file));
                printMessage(imported.outcome.text());
                std::cout << imported.study << '\n';
            } catch (const Error& error) {
                printMessage(messageOf(error));
                ++refused;
            }
        }
        if (refused == 0) {
            return ExitCode::Success;
        }
        return refused < arguments.size() ? ExitCode::PartlyRead : ExitCode::Failure;
    }

    [[nodiscard]] ExitCode run() const {
        const auto isBundleName = [](const std::string& name) {
            return isBundle(QString::fromStdString(name)) || QString::fromStdString(name).endsWith(u'.' + bundleSuffix);
        };
        if (isBundleName(arguments.front())) {
            return importBundles();
        }
        std::string study = arguments.front();
        if (arguments.size() != 2 || !decimalNumber()(study).empty()) {
            throw CLI::ValidationError("give a study's id and a file, or bundles alone");
        }
        Library library = Library::existing(libraryFolder);
        library.setReader(reader);
        printMessage(importFindings(library, std::stoll(study), QString::fromStdString(arguments.back())).text());
        return ExitCode::Success;
    }
};

} // namespace

Command importCommand(CLI::App& program) {
    auto import = std::make_shared<Import>();
    CLI::App* command = program.add_subcommand("import", "Add findings and landmarks to a study, or import bundles");
    command
        ->add_option("ARGUMENTS", import->arguments,
                     "STUDY FILE, where FILE is CSV, JSON, COCO or a bundle; or BUNDLE…")
        ->required();
    addText(*command, "--reader", import->reader, "Whose they are, unless the list says (default: the account's name)")
        ->type_name("NAME");
    addLibraryOption(*command, import->libraryFolder);
    return {command, [import] { return import->run(); }};
}

} // namespace enteron
