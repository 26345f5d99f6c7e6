#include "app/commands.h"
#include "app/common_options.h"
#include "app/console.h"
#include "exchange/research_export.h"
#include "exchange/study_export.h"
#include "study/file_writing.h"

namespace enteron {
namespace {

struct Export {
    std::vector<StudyId> studies;
    ExportFormat format = ExportFormat::Pdf;
    bool isForResearch = false;
    std::vector<std::array<double, 4>> masks;
    QString out;
    QString libraryFolder;
    std::optional<int> version;

    void forResearch(Library& library) const {
        ResearchMasks masked;
        for (const StudyId study : studies) {
            std::ranges::transform(masks, std::back_inserter(masked[study]),
                                   [](const auto& mask) { return std::make_from_tuple<QRectF>(mask); });
        }
        printMessage(exportForResearch(library, masked, out, stopOnInterrupt()).text());
    }

    [[nodiscard]] ExitCode run() const {
        Library library = Library::existing(libraryFolder);
        for (const StudyId study : studies) {
            library.studies().get(study); // A wrong id is refused before anything is written.
        }
        if (isForResearch) {
            forResearch(library);
            return ExitCode::Success;
        }
        const bool intoFolder =
            studies.size() > 1 || (!fillsFolder(format) && (out.endsWith(u'/') || QFileInfo(out).isDir()));
        if (intoFolder) {
            makeFolder(out);
        }
        for (const StudyId study : studies) {
            exportStudy(library, study, format, intoFolder ? QDir(out).filePath(exportName(study, format)) : out,
                        version);
        }
        printMessage(identifyingNotice());
        return ExitCode::Success;
    }
};

} // namespace

Command exportCommand(CLI::App& program) {
    std::map<std::string, ExportFormat> formats;
    for (const QString& name : exportFormatNames()) {
        formats.emplace(name.toStdString(), static_cast<ExportFormat>(formats.size()));
    }
    auto request = std::make_shared<Export>();
    CLI::App* command = program.add_subcommand("export", "Write studies' reports, findings or pictures");
    command->add_option("STUDY", request->studies, "Ids, as analyze prints them")
        ->required()
        ->transform(decimalNumber());
    CLI::App* kind = command->add_option_group("Kind")->require_option(1);
    kind->add_option_function<std::string>(
            "--format", [=](const std::string& name) { request->format = formats.at(name); },
            "Each of these identifies the patient")
        ->transform(CLI::IsMember(formats, CLI::ignore_case));
    CLI::Option* research =
        kind->add_flag("--research", request->isForResearch, "Labelled pictures, with nothing that names a patient");
    addText(*command, "--out", request->out, "The file to write; a folder for several studies, COCO, DICOM or research")
        ->type_name("PATH")
        ->required();
    command->add_option("--mask", request->masks, "A box to black out as well, in fractions of the picture")
        ->type_name("X,Y,W,H")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::Range(0.0, 1.0))
        ->needs(research);
    command->add_option("--signed-version", request->version, "An earlier version, from 1")
        ->check(CLI::PositiveNumber)
        ->excludes(research);
    addLibraryOption(*command, request->libraryFolder);
    return {command, [request] { return request->run(); }, Needs::Fonts};
}

} // namespace enteron
