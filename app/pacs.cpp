#include "exchange/dicom/pacs.h"

#include "app/commands.h"
#include "app/common_options.h"
#include "app/console.h"
#include "exchange/csv.h"

namespace enteron {
namespace {

struct PacsCommand {
    Q_DECLARE_TR_FUNCTIONS(PacsCommand)

public:
    QString libraryFolder;
    PacsSettings settings;
    PacsQuery query;
    QString since;
    QString studyUid;
    std::vector<StudyId> studies;

    void setUp() {
        for (QString* file : {&settings.trustedCertificates, &settings.ownCertificate, &settings.ownKey}) {
            *file = QFileInfo(*file).absoluteFilePath();
        }
        Library library(libraryFolder);
        settings.store(library);
    }

    void find(const Pacs& pacs) {
        query.since = QDate::fromString(since, Qt::ISODate);
        if (!since.isEmpty() && !query.since.isValid()) {
            throw CLI::ValidationError("--since", "not a date such as 2026-01-31");
        }
        const std::vector<PacsStudy> found = pacs.find(query);
        writeResult({}, [&](QIODevice& out) {
            out.write(csvLine(
                {"study_uid", "name", "patient_id", "birth_date", "date", "accession", "modalities", "description"}));
            for (const auto& [identity, description, modalities] : found) {
                const StudyDetails& details = identity.details;
                QStringList cells{identity.keys.studyUid,
                                  details.patient.name,
                                  details.patient.id,
                                  details.patient.birthDate.toString(Qt::ISODate),
                                  details.date.toString(Qt::ISODate),
                                  details.accession,
                                  modalities,
                                  description};
                std::ranges::transform(cells, cells.begin(), spreadsheetText);
                out.write(csvLine(cells));
            }
        });
        if (found.size() == Pacs::mostAnswers) {
            printMessage(tr("Only the first %1 studies are listed.").arg(Pacs::mostAnswers));
        }
    }

    ExitCode run(const std::string& action) {
        if (action == "setup") {
            setUp();
            return ExitCode::Success;
        }
        Library library(libraryFolder);
        const Pacs pacs(PacsSettings::load(library), stopOnInterrupt());
        if (action == "echo") {
            pacs.echo();
            printMessage(tr("The PACS answers."));
        } else if (action == "find") {
            find(pacs);
        } else if (action == "get") {
            ProgressLine line;
            const QString folder =
                pacs.retrieve(studyUid, library, [&](int count) { line.show(tr("Received: %1").arg(count)); });
            line.clear();
            std::cout << folder.toStdString() << '\n';
        }
        for (const StudyId study : studies) {
            printMessage(tr("Objects sent for study %1: %2.").arg(study).arg(pacs.send(library, study)));
        }
        return ExitCode::Success;
    }
};

void addSettings(CLI::App& command, PacsSettings& settings) {
    const auto isTitle = [](const std::string& text) -> std::string {
        return text.empty() || text.size() > 16 ? "not 1 to 16 characters" : "";
    };
    addText(command, "--host", settings.host, "The archive's name or address")->required();
    command.add_option("--port", settings.port)->check(CLI::Range(1, 65535))->capture_default_str();
    addText(command, "--title", settings.archiveTitle, "The archive's AE title")->required()->check(isTitle);
    addText(command, "--own-title", settings.ownTitle, "This workstation's AE title (default: ENTERON)")
        ->check(isTitle);
    CLI::Option* tls = command.add_flag("--tls", settings.tls, "Encrypt, and check the archive's certificate");
    addText(command, "--trust", settings.trustedCertificates, "Trusted certificates, as PEM (default: the system's)")
        ->needs(tls);
    addText(command, "--certificate", settings.ownCertificate, "This workstation's certificate, as PEM")->needs(tls);
    addText(command, "--key", settings.ownKey, "Its private key, as PEM")->needs(tls);
    command.add_option("--timeout", settings.timeoutSeconds, "Seconds to wait for an answer")
        ->check(CLI::Range(1, 3600))
        ->capture_default_str();
}

} // namespace

Command pacsCommand(CLI::App& program) {
    auto pacs = std::make_shared<PacsCommand>();
    CLI::App* command =
        program.add_subcommand("pacs", "Query, retrieve from and send to a PACS")->require_subcommand(1);
    const auto action = [&](const char* name, const char* description) -> CLI::App& {
        CLI::App& added = *command->add_subcommand(name, description);
        addLibraryOption(added, pacs->libraryFolder);
        return added;
    };
    addSettings(action("setup", "Store where the PACS is"), pacs->settings);
    action("echo", "Check that it answers");
    CLI::App& find = action("find", "List its studies as CSV");
    addText(find, "--name", pacs->query.name, "The beginning of the patient's name");
    addText(find, "--id", pacs->query.patientId, "The patient's ID");
    addText(find, "--accession", pacs->query.accession, "The accession number");
    addText(find, "--since", pacs->since, "The earliest date")->type_name("YYYY-MM-DD");
    addText(action("get", "Retrieve a study into the library's folder, and print where it is"), "STUDY_UID",
            pacs->studyUid, "As find lists it")
        ->required();
    action("send", "Send reports and key images")
        .add_option("STUDY", pacs->studies, "Ids, as analyze prints them")
        ->required()
        ->transform(decimalNumber());
    return {command, [pacs, command] { return pacs->run(command->get_subcommands().front()->get_name()); },
            Needs::Fonts};
}

} // namespace enteron
