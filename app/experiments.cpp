#include "analysis/paper_experiments.h"
#include "analysis/training_set.h"
#include "app/capsule_options.h"
#include "app/common_options.h"
#include "drawing/line_chart.h"
#include "drawing/map_painting.h"
#include "drawing/picture_grid.h"
#include "drawing/style.h"
#include "exchange/label_list.h"
#include "media/still_image.h"
#include "study/error.h"
#include "study/file_writing.h"

#include <QDir>

namespace enteron {
namespace {

using Json = nlohmann::ordered_json;

QImage pictureOf(const LineChart& chart) {
    constexpr QSize size(300, 230);
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPalette onPaper(Qt::white);
    onPaper.setColor(QPalette::Mid, Qt::lightGray);
    onPaper.setColor(QPalette::PlaceholderText, Qt::darkGray);
    QPainter painter(&picture);
    painter.setFont(productFont(13));
    chart.paint(painter, size, onPaper);
    return picture;
}

struct Experiments {
    Q_DECLARE_TR_FUNCTIONS(Experiments)

public:
    QString data;
    QString out;
    int frameCount = 1812;
    std::vector<std::string> only;
    NetworkOptions network{.encoder = "alexnet"};
    EpochOptions epochs;

    [[nodiscard]] QString fileFor(const QString& name) const { return QDir(out).filePath(name); }

    void save(const QString& name, const QImage& picture) const {
        writeFile(fileFor(name), [&](QIODevice& file) { picture.save(&file, "PNG"); });
    }

    /// False if it was stopped. The curves have a row for each epoch and line; a resumed run repeats the last few.
    [[nodiscard]] bool train(const TrainingOptions& options, const std::vector<LabelledFrame>& frames,
                             const QString& curves, const std::stop_token& stop) const {
        ProgressLine line;
        const auto report = [&](const TrainingProgress& progress) {
            showProgress(line, progress);
            if (progress.validationAccuracy) {
                const QString epoch = QString::number(progress.epoch);
                std::vector<QStringList> rows{{epoch, "validation", QString::number(*progress.validationAccuracy), {}}};
                for (const TaskProgress& task : progress.tasks) {
                    rows.push_back({epoch, QString::fromStdString(task.task), QString::number(task.accuracy),
                                    QString::number(task.weight)});
                }
                appendCsv(curves, {"epoch", "line", "accuracy", "weight"}, rows);
            }
        };
        const std::vector<std::string>& classes = options.architecture.classes;
        return trainCapsuleModel(options, ImageSamples(framesOfSplit(frames, "train"), classes),
                                 ImageSamples(framesOfSplit(frames, "val"), classes), report, stop)
            .has_value();
    }

    static void drawCurves(const QString& name, const QString& curves, int epochCount,
                           std::vector<TitledPicture>& cells) {
        const QString axis = tr("%1 epochs").arg(epochCount);
        LineChart accuracy{tr("%1: accuracy").arg(name), axis};
        LineChart weight{tr("%1: 1/σ").arg(name), axis};
        const CsvTable table(curves, {"epoch", "line"});
        // In this order, so that a line has the same colour in every chart.
        const QStringList firstLines{"validation", "pathology"};
        std::map<std::tuple<double, qsizetype, QString>, CsvTable::Row> latest;
        for (const CsvTable::Row& row : table.rows()) {
            const QString line = table.cell(row, "line");
            latest[{table.number(row, "epoch"), -firstLines.indexOf(line), line}] = row;
        }
        for (const auto& [key, row] : latest) {
            const auto& [epoch, place, line] = key;
            accuracy.add(line, {epoch / epochCount, table.number(row, "accuracy")});
            if (!table.cell(row, "weight").isEmpty()) {
                weight.add(line, {epoch / epochCount, table.number(row, "weight")});
            }
        }
        cells.insert(cells.end(), {{{}, pictureOf(accuracy)}, {{}, pictureOf(weight)}});
    }

    static QImage drawMap(const ExperimentOutcome& outcome, const std::vector<LabelledFrame>& frames, Json& figures) {
        const FeatureMap map = makeMap(outcome.features, {.dimensions = 3}, {}, {}).value_or(FeatureMap());
        figures["clusters"] = map.clusterCount();
        MapColours colours{.numbersClusters = true};
        const std::vector<std::string> classes = classesOf(frames);
        for (const std::string& name : classes) {
            colours.legend.push_back(
                {seriesColour(static_cast<int>(colours.legend.size())), QString::fromStdString(name)});
        }
        for (const SampleLabel& label : sampleLabels(frames, classes)) {
            colours.points.push_back(colours.legend.at(label.classes.front()).colour.rgb());
        }
        MapCamera camera;
        camera.frame(map);
        return mapPicture(map, colours, camera);
    }

    /// Six evenly spaced frames, each at the start of a row of its neighbours.
    static QImage drawNeighbours(const ExperimentOutcome& outcome, const std::vector<LabelledFrame>& frames) {
        constexpr std::size_t queries = 6;
        constexpr int columns = 6;
        std::vector<TitledPicture> cells;
        for (std::size_t i = 0; i < queries; ++i) {
            const std::size_t query = (2 * i + 1) * frames.size() / (2 * queries);
            std::vector<int> shown = outcome.neighbours[query];
            shown.insert(shown.begin(), static_cast<int>(query));
            for (const int index : shown) {
                cells.push_back({frames[index].labels.front(), readStill(frames[index].path).scaled(128, 128)});
            }
            cells.resize((i + 1) * columns);
        }
        return pictureGrid(cells, columns, 12);
    }

    [[nodiscard]] ExitCode run() const {
        const std::vector<LabelledFrame> all = inPaperGroups(readLabelledImages(data));
        const std::vector<LabelledFrame> chosen = balancedSelection(all, frameCount, network.seed);
        const std::vector<LabelledFrame> wholeTest = framesOfSplit(all, "test");
        makeFolder(out);
        const std::stop_token stop = stopOnInterrupt();
        Json results;
        std::vector<TitledPicture> curves;
        std::vector<TitledPicture> maps;
        std::vector<TitledPicture> neighbours;
        for (const auto& [name, tasks] : paperExperiments()) {
            if (!only.empty() && !std::ranges::contains(only, name.toStdString())) {
                continue;
            }
            TrainingOptions options{.name = name.toStdString(),
                                    .architecture = {.classes = classesOf(chosen), .auxiliaryTasks = tasks},
                                    .checkpoint = fileFor(name + ".checkpoint").toStdString(),
                                    .output = fileFor(name + ".safetensors").toStdString()};
            applyTo(options, network, epochs);
            printMessage(name);
            if (!train(options, chosen, fileFor(name + ".csv"), stop)) {
                return reportStopped();
            }
            Json& figures = results[options.name];
            figures["task_accuracy"] = Json::parse(readModelCard(options.output).validation)["task_accuracy"];
            figures["test"] = outcomeOn(options.output, options.device, framesOfSplit(chosen, "test")).figures;
            const ExperimentOutcome outcome = outcomeOn(options.output, options.device, wholeTest);
            figures["whole_test"] = outcome.figures;
            drawCurves(name, fileFor(name + ".csv"), options.epochs, curves);
            if (name == "STL" || name == "P+C") {
                maps.push_back({name, drawMap(outcome, wholeTest, figures)});
                neighbours.push_back({name, drawNeighbours(outcome, wholeTest)});
            }
        }
        save("curves.png", pictureGrid(curves, 4, 0));
        if (!maps.empty()) {
            save("maps.png", pictureGrid(maps, 2, 48));
            save("neighbours.png", pictureGrid(neighbours, 2, 24));
        }
        std::cout << results.dump(2) << '\n';
        return ExitCode::Success;
    }
};

} // namespace

Command experimentsCommand(CLI::App& program) {
    auto experiments = std::make_shared<Experiments>();
    CLI::App* command =
        program.add_subcommand("experiments", "Run the capsule paper's experiments, and print their figures");
    addText(*command, "DATA", experiments->data, "A labels CSV, or a folder with a subfolder for each class")
        ->required();
    addText(*command, "--out", experiments->out, "The folder for models, checkpoints and pictures")->required();
    command->add_option("--frames", experiments->frameCount, "How many balanced frames to use")
        ->check(CLI::Range(30, 1'000'000))
        ->capture_default_str();
    std::vector<std::string> names;
    for (const PaperExperiment& experiment : paperExperiments()) {
        names.push_back(experiment.name.toStdString());
    }
    command->add_option("--only", experiments->only, "These experiments, separated by commas")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(names));
    addDeviceOption(*command, experiments->network.device);
    experiments->network.addTo(*command);
    experiments->epochs.addTo(*command);
    return {command, [experiments] { return experiments->run(); }, Needs::Fonts};
}

} // namespace enteron
