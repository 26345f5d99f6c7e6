#include "analysis/evaluation.h"
#include "analysis/training_set.h"
#include "app/commands.h"
#include "app/common_options.h"
#include "app/console.h"
#include "app/polyp_experiment.h"
#include "exchange/label_list.h"
#include "media/found_recordings.h"
#include "media/image_sequence.h"
#include "study/error.h"

namespace enteron {
namespace {

struct Evaluate {
    Q_DECLARE_TR_FUNCTIONS(Evaluate)

public:
    QString data;
    QString recording;
    QString split = "test";
    ModelChoice choice;
    QString predictions;
    NetworkOptions network;
    PolypExperiment polyps;

    [[nodiscard]] std::pair<std::vector<LabelledFrame>, std::shared_ptr<FrameSource>> load() const {
        if (!recording.isEmpty()) {
            return {readLabelledFrames(data), openOnlyRecording(recording)};
        }
        std::vector<LabelledFrame> frames = readLabelledImages(data);
        if (split != "all") {
            frames = framesOfSplit(frames, split);
        }
        QStringList paths;
        for (LabelledFrame& frame : frames) {
            frame.frame = static_cast<int>(paths.size());
            paths.append(frame.path);
        }
        return {frames, std::make_shared<ImageSequence>(paths)};
    }

    [[nodiscard]] ExitCode run() const {
        if (polyps.appliesTo(data)) {
            return polyps.evaluate(data, network, choice, predictions);
        }
        const CapsuleModel model(choice);
        const auto [frames, source] = load();
        if (frames.empty()) {
            throw Error(tr("%1 has no frames in the split \"%2\". Use --split all for every frame.").arg(data, split));
        }
        ProgressLine line;
        const std::string figures = evaluateModel(model.scorer, *source, frames,
                                                  [&](int done) { line.show(tr("Scored %1 frames").arg(done)); });
        line.clear();
        std::cout << figures << '\n';
        return reportIntegrity(source->extent().integrity);
    }
};

} // namespace

Command evaluateCommand(CLI::App& program) {
    auto evaluate = std::make_shared<Evaluate>();
    CLI::App* command =
        program.add_subcommand("evaluate", "Measure a model on labelled images, or cross-validate a polyp network");
    addText(*command, "DATA", evaluate->data, "A labels CSV, or a folder with a subfolder for each class")->required();
    CLI::Option* split = addText(*command, "--split", evaluate->split, "Which frames to use")
                             ->check(CLI::IsMember({"train", "val", "test", "all"}))
                             ->default_str("test");
    addText(*command, "--recording", evaluate->recording, "Score this video; DATA then has the columns frame and label")
        ->type_name("INPUT")
        ->excludes(split);
    addText(*command, "--predictions", evaluate->predictions, "Measure another program's out-of-fold polyp scores")
        ->type_name("CSV");
    addModelOptions(*command, evaluate->choice);
    evaluate->polyps.addOptions(*command);
    evaluate->network.addTo(*command);
    return {command, [evaluate] { return evaluate->run(); }};
}

} // namespace enteron
