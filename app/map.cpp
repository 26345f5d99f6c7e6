#include "analysis/map_job.h"
#include "app/commands.h"
#include "app/common_options.h"
#include "app/console.h"
#include "exchange/csv.h"
#include "exchange/study_export.h"
#include "study/file_writing.h"

namespace enteron {
namespace {

struct Map {
    Q_DECLARE_TR_FUNCTIONS(Map)

public:
    std::optional<StudyId> study;
    QString featureFile;
    QString csv;
    QString libraryFolder;
    UmapOptions options;

    /// A frame that was not scored has a row with no place.
    static void writeCsv(const FeatureMap& map, int frameCount, QIODevice& out) {
        const QStringList axes = QStringList{"x", "y", "z"}.first(map.dimensions);
        out.write(csvLine(QStringList{"frame"} + axes + QStringList{"cluster"}));
        for (int frame = 0; frame < frameCount; ++frame) {
            const std::optional<int> point = map.pointAt(frame);
            QByteArray line = QByteArray::number(frame);
            for (int axis = 0; axis < map.dimensions; ++axis) {
                line += ',' + (point ? QByteArray::number(map.positions[*point].at(axis), 'f', 5) : QByteArray());
            }
            out.write(line + ',' + (point ? QByteArray::number(map.clusters[*point] + 1) : QByteArray()) + '\n');
        }
    }

    [[nodiscard]] ExitCode run() const {
        ProgressLine line;
        const MapProgress report = [&](double share, const FeatureMap&) {
            line.show(tr("Mapping %1%").arg(qRound(100 * share)));
        };
        std::optional<FeatureMap> map;
        std::optional<int> frameCount;
        if (study) {
            Library library = Library::existing(libraryFolder);
            requireSafeTarget(library, csv);
            map = mapStudy(library, *study, static_cast<int>(options.dimensions), report, stopOnInterrupt());
            frameCount = library.studies().get(*study).recording.frameCount;
        } else {
            if (QFileInfo(csv) == QFileInfo(featureFile)) {
                throw CLI::ValidationError("--csv would overwrite --features");
            }
            map = makeMap(featuresInFile(featureFile), options, report, stopOnInterrupt());
        }
        line.clear();
        if (!map) {
            printMessage(tr("Stopped."));
            return ExitCode::Failure;
        }
        writeResult(csv, [&](QIODevice& out) { writeCsv(*map, frameCount.value_or(map->size()), out); });
        printMessage(tr("Pictures: %1. Clusters: %2.").arg(countText(map->size()), countText(map->clusterCount())));
        return ExitCode::Success;
    }
};

} // namespace

Command mapCommand(CLI::App& program) {
    auto map = std::make_shared<Map>();
    CLI::App* command = program.add_subcommand("map", "Lay out a study's frames by likeness, and find their clusters");
    CLI::App* input = command->add_option_group("Input")->require_option(1);
    input->add_option("STUDY", map->study, "An id, as analyze prints it")->transform(decimalNumber());
    CLI::Option* file =
        addText(*input, "--features", map->featureFile, "A safetensors file with a matrix named features");
    file->type_name("FILE");
    addText(*command, "--csv", map->csv, "Write the map here, and not to standard output")->type_name("OUT");
    command->add_option("--dimensions", map->options.dimensions)->check(CLI::IsMember({2, 3}))->capture_default_str();
    command->add_option("--seed", map->options.seed, "With --features")->needs(file)->capture_default_str();
    addLibraryOption(*command, map->libraryFolder);
    return {command, [map] { return map->run(); }};
}

} // namespace enteron
