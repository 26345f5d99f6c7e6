#include "app/commands.h"
#include "app/common_options.h"
#include "app/console.h"
#include "media/found_recordings.h"
#include "media/still_image.h"
#include "study/error.h"
#include "study/file_writing.h"

#include <QDir>

#include <set>

namespace enteron {
namespace {

struct Frames {
    Q_DECLARE_TR_FUNCTIONS(Frames)

public:
    QString input;
    QString folder;
    std::vector<int> numbers;

    void write(const ScannedFrame& frame) const {
        const QByteArray png = encodePng(frame.picture());
        writeFile(QDir(folder).filePath(QString("%1.png").arg(frame.number)), [&](QIODevice& out) { out.write(png); });
    }

    [[nodiscard]] ExitCode run() const {
        const std::shared_ptr<FrameSource> source = openOnlyRecording(input);
        if (QFileInfo(folder) == QFileInfo(input)) {
            throw Error(tr("The frames would be written among the recording's own images. Name another folder."));
        }
        makeFolder(folder);

        // One pass from the start is exact by definition, and stops at the last frame asked for.
        std::set wanted(numbers.begin(), numbers.end());
        bool anyUnreadable = false;
        std::stop_source done;
        const auto visit = [&](const ScannedFrame& frame) {
            try {
                if (wanted.erase(frame.number) > 0) {
                    write(frame);
                }
            } catch (const Error& error) {
                printMessage(messageOf(error));
                anyUnreadable = true;
            }
            if (wanted.empty()) {
                done.request_stop();
            }
        };
        source->scan(*wanted.begin(), visit, done.get_token());
        if (wanted.empty()) {
            return anyUnreadable ? ExitCode::Failure : ExitCode::Success;
        }
        printMessage(tr("There is no frame %1: the frames of %2 run from 0 to %3.")
                         .arg(QString::number(*wanted.begin()), input, QString::number(source->extent().frames - 1)));
        return reportIntegrity(source->extent().integrity) == ExitCode::PartlyRead ? ExitCode::PartlyRead
                                                                                   : ExitCode::Failure;
    }
};

} // namespace

Command framesCommand(CLI::App& program) {
    auto frames = std::make_shared<Frames>();
    CLI::App* command = program.add_subcommand("frames", "Write frames of a recording as DIR/<n>.png");
    addText(*command, "INPUT", frames->input, "A video or a folder of images")->required();
    command->add_option("--at", frames->numbers, "Frame numbers from 0, separated by commas")
        ->required()
        ->delimiter(',')
        ->allow_extra_args(false)
        ->transform(decimalNumber());
    addText(*command, "--out", frames->folder, "The folder to write to")->type_name("DIR")->required();
    return {command, [frames] { return frames->run(); }};
}

} // namespace enteron
