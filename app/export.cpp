#include "app/commands.h"
#include "app/common_options.h"
#include "exchange/study_export.h"

#include "study/file_writing.h"

namespace enteron {
namespace {

struct Export {

    std::vector<StudyId> studies;
    ExportFormat format = ExportFormat::Pdf;
    QString out;
    QString libraryFolder;
    std::optional<int> version;

    [[nodiscard]] ExitCode run() const {
        Library library = Library::existing(libraryFolder);
        for (const StudyId study : studies) {
            library.studies().get(study); // A wrong id is refused before anything is written.
        }
        const bool intoFolder = studies.size() > 1 || out.endsWith(u'/') || QFileInfo(out).isDir();
        if (intoFolder) {
            makeFolder(out);
        }
        for (const StudyId study : studies) {
            const QString name = QString("study-%1.%2").arg(study).arg(suffixOf(format));
            exportStudy(library, study, format, intoFolder ? QDir(out).filePath(name) : out, version);
        }
        return ExitCode::Success;
    }
};

} // namespace

Command exportCommand(CLI::App& program) {
    std::map<std::string, ExportFormat> formats;
    for (const ExportFormat format : {ExportFormat::Pdf, ExportFormat::Csv, ExportFormat::Json}) {
        formats[suffixOf(format).toStdString()] = format;
    }
    auto request = std::make_shared<Export>();
    CLI::App* command = program.add_subcommand("export", "Write a study's report or findings");
    command->add_option("STUDY", request->studies, "Ids, as analyze prints them")
        ->required()
        ->transform(decimalNumber());
    command
        ->add_option_function<std::string>("--format",
                                           [=](const std::string& name) { request->format = formats.at(name); })
        ->required()
        ->transform(CLI::IsMember(formats, CLI::ignore_case));
    addText(*command, "--out", request->out, "The file to write, or for several studies the folder")
        ->type_name("PATH")
        ->required();
    command->add_option("--signed-version", request->version, "An earlier version, from 1")->check(CLI::PositiveNumber);
    addLibraryOption(*command, request->libraryFolder);
    return {command, [request] { return request->run(); }, Needs::Fonts};
}

} // namespace enteron
