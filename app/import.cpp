#include "analysis/recordings.h"
#include "app/commands.h"
#include "app/common_options.h"
#include "app/console.h"
#include "exchange/findings_import.h"

namespace enteron {
namespace {

struct Import {
    StudyId study = 0;
    QString file;
    QString libraryFolder;
    QString reader = accountName();

    [[nodiscard]] ExitCode run() const {
        Library library = Library::existing(libraryFolder);
        library.setReader(reader);
        const auto source = openRecording(library, library.studies().get(study).recording);
        printMessage(importFindings(library, study, *source, file).text());
        return ExitCode::Success;
    }
};

} // namespace

Command importCommand(CLI::App& program) {
    auto import = std::make_shared<Import>();
    CLI::App* command = program.add_subcommand("import", "Add findings and landmarks to a study");
    command->add_option("STUDY", import->study, "An id, as analyze prints it")->required()->transform(decimalNumber());
    addText(*command, "FILE", import->file, "A CSV list")->required();
    addText(*command, "--reader", import->reader, "Whose they are, unless the list says (default: the account's name)")
        ->type_name("NAME");
    addLibraryOption(*command, import->libraryFolder);
    return {command, [import] { return import->run(); }};
}

} // namespace enteron
