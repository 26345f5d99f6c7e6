#include "analysis/analysis_job.h"
#include "analysis/installed_models.h"
#include "analysis/recordings.h"
#include "app/commands.h"
#include "app/common_options.h"
#include "app/console.h"
#include "exchange/scores_csv.h"
#include "exchange/study_export.h"
#include "study/error.h"

namespace enteron {
namespace {

struct Analyze {
    Q_DECLARE_TR_FUNCTIONS(Analyze)

public:
    QString input;
    QString csv;
    QString libraryFolder;
    ModelChoice choice;
    std::optional<double> captureRate;
    std::optional<int> framesPerPicture;

    void stateClock(Reading& reading) const {
        CapsuleClock& clock = reading.details.clock;
        clock.captureRate = captureRate ? captureRate : clock.captureRate;
        clock.statedRepeats = framesPerPicture ? framesPerPicture : clock.statedRepeats;
    }

    static void nameUnreadableFiles(const ScoreTrack& track, const FrameSource& source) {
        for (const PictureSummary& picture : track.pictures) {
            if (picture.status == PictureStatus::Unreadable) {
                printMessage(tr("Frame %1 is unreadable: %2")
                                 .arg(picture.frames.first)
                                 .arg(source.fileName(picture.frames.first)));
            }
        }
    }

    static void nameRepeats(const CapsuleClock& clock) {
        if (!clock.framesPerPicture()) {
            printMessage(tr("The file repeats its pictures unevenly, so a capture rate gives no time without "
                            "--frames-per-picture."));
        } else if (const int repeats = clock.framesPerPicture().value_or(1); repeats > 1) {
            printMessage(tr("The file holds each picture %1 times.").arg(repeats));
        }
    }

    [[nodiscard]] ExitCode run() const {
        Library library(libraryFolder);
        const CapsuleModel model(InstalledModels(library).chosen(ModelKind::Capsule, choice));
        const Imported imported = importRecordings(library, input);
        if (!imported.remark.isEmpty()) {
            printMessage(imported.remark);
        }
        if (imported.studies.size() > 1 && !csv.isEmpty()) {
            throw Error(tr("%1 holds %2 recordings, which are now studies of their own, and a CSV is for one. Analyse "
                           "it without --csv, or name one recording.")
                            .arg(input, countText(std::ssize(imported.studies))));
        }
        requireSafeTarget(library, csv);
        const std::stop_token stop = stopOnInterrupt();
        ExitCode worst = ExitCode::Success;
        for (auto study = imported.studies.begin(); study != imported.studies.end() && worst != ExitCode::Failure;
             ++study) {
            const ExitCode code = analyse(library, *study, model, stop);
            worst = code == ExitCode::Success ? worst : code;
        }
        return worst;
    }

    [[nodiscard]] ExitCode analyse(Library& library, StudyId study, const CapsuleModel& model,
                                   const std::stop_token& stop) const {
        library.edits().edit(study, [this](Reading& reading) { stateClock(reading); });

        ProgressLine line;
        const Run run = analyseStudy(
            library, study, model, [&](const AnalysisProgress& progress) { line.show(progress.text()); }, stop);
        line.clear();
        if (!run.complete) {
            return reportStopped();
        }

        const Recording recording = library.studies().get(study).recording;
        const std::shared_ptr<FrameSource> source = openRecording(library, recording);
        if (!csv.isEmpty()) {
            writeScoresCsv(library, study, run, *source, csv);
        }
        const ScoreTrack track = library.runs().track(study);
        nameUnreadableFiles(track, *source);
        printMessage(tr("%1 scored %2 of %3 frames. Suggestions: %4.")
                         .arg(run.model.version(), countText(track.framesWith(PictureStatus::Scored)),
                              countText(track.frameCount()), countText(std::ssize(suggestionsOf(track, {})))));
        if (const int frames = track.framesWith(PictureStatus::NoField); frames > 0) {
            printMessage(tr("Frames that are too dark or show no endoscopic picture: %1.").arg(countText(frames)));
        }
        if (const QString notice = track.unfamiliarityNotice(); !notice.isEmpty()) {
            printMessage(notice);
        }
        nameRepeats(library.readings().load(study).details.clock);
        std::cout << study << '\n';
        return reportIntegrity(recording.integrity);
    }
};

} // namespace

Command analyzeCommand(CLI::App& program) {
    auto analyze = std::make_shared<Analyze>();
    CLI::App* command = program.add_subcommand("analyze", "Import and score a recording, and print its study's id");
    addText(*command, "INPUT", analyze->input,
            "A video, a DICOM file or DICOMDIR, or a folder of images or DICOM files")
        ->required();
    addText(*command, "--csv", analyze->csv, "Write every frame's probabilities here")->type_name("OUT");
    command->add_option("--capture-rate", analyze->captureRate, "Pictures that the capsule took each second")
        ->type_name("FPS")
        ->check([](const std::string& text) -> std::string {
            return CapsuleClock::isPlausibleRate(QString::fromStdString(text).toDouble())
                       ? ""
                       : "not a number from 0.01 to 240";
        });
    command
        ->add_option("--frames-per-picture", analyze->framesPerPicture,
                     "How many times the export holds each picture (default: as counted)")
        ->check(CLI::Range(1, CapsuleClock::mostFramesPerPicture));
    addLibraryOption(*command, analyze->libraryFolder);
    addModelOptions(*command, analyze->choice);
    return {command, [analyze] { return analyze->run(); }};
}

} // namespace enteron
