#include "analysis/training_set.h"
#include "app/capsule_options.h"
#include "app/commands.h"
#include "app/common_options.h"
#include "app/console.h"
#include "app/polyp_experiment.h"
#include "exchange/label_list.h"
#include "learning/capsule_training.h"

#include <QCoreApplication>

#include <nlohmann/json.hpp>

namespace enteron {
namespace {

struct Train {
    Q_DECLARE_TR_FUNCTIONS(Train)

public:
    QString data;
    NetworkOptions network;
    PolypExperiment polyps;
    EpochOptions epochs;
    TrainingOptions options{.architecture = {.auxiliaryTasks = {"brightness", "contrast"}}};

    ExitCode run() {
        if (options.name.empty()) {
            options.name = options.output.stem();
        }
        std::filesystem::create_directories(std::filesystem::absolute(options.output).parent_path());
        if (polyps.appliesTo(data)) {
            return polyps.train(data, network, {.name = options.name, .credit = options.credit},
                                QString::fromStdString(options.output));
        }
        applyTo(options, network, epochs);
        std::erase(options.architecture.auxiliaryTasks, "none");
        if (options.checkpoint.empty()) {
            options.checkpoint = options.output.string() + ".checkpoint";
        }
        std::filesystem::create_directories(std::filesystem::absolute(options.checkpoint).parent_path());
        const std::vector<LabelledFrame> frames = readLabelledImages(data);
        options.architecture.classes = classesOf(frames);
        const ImageSamples training(framesOfSplit(frames, "train"), options.architecture.classes);
        const ImageSamples validation(framesOfSplit(frames, "val"), options.architecture.classes);
        printMessage(tr("Training on %1 frames and validating on %2, on the %3.")
                         .arg(training.labels().size())
                         .arg(validation.labels().size())
                         .arg(deviceName(options.device)));

        ProgressLine line;
        const auto report = [&line](const TrainingProgress& progress) { showProgress(line, progress); };
        const std::optional<ModelCard> card =
            trainCapsuleModel(options, training, validation, report, stopOnInterrupt());
        line.clear();
        if (!card) {
            return reportStopped();
        }
        std::cout << nlohmann::ordered_json::parse(card->validation).dump(2) << '\n';
        return ExitCode::Success;
    }
};

} // namespace

Command trainCommand(CLI::App& program) {
    auto train = std::make_shared<Train>();
    TrainingOptions& options = train->options;
    CLI::App* command =
        program.add_subcommand("train", "Train a capsule or polyp model, and print its validation figures");
    addText(*command, "DATA", train->data, "A labels CSV, or a folder with a subfolder for each class")->required();
    command->add_option("--out", options.output, "The model file to write")->required();
    command->add_option("--name", options.name, "The model's name in reports (default: its file name)");
    command->add_option("--credit", options.credit, "The training data's credit and terms, for the model card");
    addDeviceOption(*command, train->network.device);
    train->network.addTo(*command);

    CLI::App* capsule = command->add_option_group("Capsule");
    capsule->add_option("--tasks", options.architecture.auxiliaryTasks, "Self-supervised tasks, separated by commas")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember({"brightness", "contrast", "motion_blur", "wide_brightness", "wide_contrast", "none"}))
        ->capture_default_str();
    capsule->add_option("--teacher", options.teacher, "A model whose answers are learned in place of the labels");
    train->epochs.addTo(*capsule);
    capsule->add_option("--checkpoint", options.checkpoint, "Where to save and resume (default: beside the model)");
    train->polyps.addOptions(*command);
    return {command, [train] { return train->run(); }};
}

} // namespace enteron
