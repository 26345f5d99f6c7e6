#include "analysis/polyps/polyp_model.h"
#include "analysis/polyps/polyp_set.h"
#include "app/commands.h"
#include "app/common_options.h"
#include "app/console.h"
#include "exchange/csv.h"
#include "exchange/polyp_list.h"
#include "media/still_image.h"
#include "study/error.h"
#include "study/file_writing.h"

#include <QThreadPool>

namespace enteron {
namespace {

struct Outcome {
    std::optional<ImageVote> vote;
    QString message;
    bool unreadable = false;
};

struct Polyps {
    Q_DECLARE_TR_FUNCTIONS(Polyps)

public:
    QString list;
    QString csv;
    ModelChoice choice;

    static Outcome voteOn(const ListedPolypImage& image, const PolypModel& model) {
        computeOnThisThreadOnly();
        try {
            const QImage picture = readStill(image.path);
            const ImageScore score = model.score(picture, boxInFractions(image, picture.size()));
            if (score.quality != StillQuality::Good) {
                return {.message = tr("%1 does not vote: it is %2.").arg(image.path, reasonOf(score.quality))};
            }
            return {.vote = ImageVote{score.probability, image.box.has_value()}};
        } catch (const std::exception& error) {
            return {.message = messageOf(error), .unreadable = true};
        }
    }

    [[nodiscard]] static QByteArray table(std::span<const ListedPolypImage> images, std::span<const Outcome> outcomes,
                                          double cutoff) {
        std::vector<std::pair<QString, QString>> order;
        std::map<std::pair<QString, QString>, std::vector<ImageVote>> votes;
        for (std::size_t i = 0; i < images.size(); ++i) {
            const auto [entry, isNew] = votes.try_emplace(images[i].polypKey());
            if (isNew) {
                order.push_back(entry->first);
            }
            if (const std::optional<ImageVote> vote = outcomes[i].vote) {
                entry->second.push_back(*vote);
            }
        }
        QByteArray text = csvLine({"patient", "polyp", "images", "p_premalignant", "call"});
        for (const auto& key : order) {
            const PolypVote vote = combineVotes(votes[key], cutoff);
            text +=
                csvLine({spreadsheetText(key.first), spreadsheetText(key.second), QString::number(vote.images),
                         vote.probability ? QString::number(*vote.probability, 'f', 6) : QString(), codeOf(vote.call)});
        }
        return text;
    }

    [[nodiscard]] ExitCode run() const {
        const std::vector<ListedPolypImage> images = readPolypList(list);
        if (QFileInfo(csv) == QFileInfo(list)) {
            throw Error(tr("The votes would replace the list %1. Name another file.").arg(list));
        }
        const PolypModel model(choice);
        std::vector<Outcome> outcomes(images.size());
        QThreadPool workers;
        for (std::size_t i = 0; i < images.size(); ++i) {
            workers.start([&, i] { outcomes[i] = voteOn(images[i], model); });
        }
        workers.waitForDone();
        for (const Outcome& outcome : outcomes) {
            if (!outcome.message.isEmpty()) {
                printMessage(outcome.message);
            }
        }
        const auto unreadable = std::ranges::count_if(outcomes, &Outcome::unreadable);
        if (unreadable == std::ssize(images)) {
            throw Error(tr("%1 names no image that could be read.").arg(list));
        }
        writeResult(csv, [&](QIODevice& out) { out.write(table(images, outcomes, model.identity.threshold)); });
        printMessage(tr("Votes by %1.").arg(model.identity.version()) + u' ' + cancerNotice());
        return unreadable > 0 ? ExitCode::PartlyRead : ExitCode::Success;
    }
};

} // namespace

Command polypsCommand(CLI::App& program) {
    auto polyps = std::make_shared<Polyps>();
    CLI::App* command = program.add_subcommand("polyps", "Vote on each polyp in a list of images");
    addText(*command, "LIST", polyps->list, "A CSV with path,polyp and optionally patient,box_x,box_y,box_w,box_h")
        ->required();
    addText(*command, "--csv", polyps->csv, "Write the votes here (default: standard output)")->type_name("OUT");
    command->add_option("--library", "Accepted as elsewhere; nothing is stored")->type_name("DIR");
    addModelOptions(*command, polyps->choice);
    return {command, [polyps] { return polyps->run(); }};
}

} // namespace enteron
