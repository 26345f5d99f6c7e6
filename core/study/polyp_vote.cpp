#include "study/polyp_vote.h"

#include <QCoreApplication>
#include <QStringList>

namespace enteron {
namespace {

struct Vote {
    Q_DECLARE_TR_FUNCTIONS(Vote)
};

Doubt doubtAboutBenign(std::span<const ImageVote> votes, double probability, double benignCutoff) {
    if (std::ranges::any_of(votes, &ImageVote::saysPremalignant)) {
        return Doubt::ImagesDisagree;
    }
    if (std::ranges::none_of(votes, &ImageVote::boxed)) {
        return Doubt::NoBox;
    }
    return probability < benignCutoff ? Doubt::None : Doubt::NotLowEnough;
}

} // namespace

PolypVote combineVotes(std::span<const ImageVote> votes, double benignCutoff) {
    if (votes.empty()) {
        return {};
    }
    double weighted = 0;
    double weights = 0;
    for (const ImageVote& vote : votes) {
        weighted += vote.weight() * vote.probability;
        weights += vote.weight();
    }
    // With no weight at all, every image says one half, and so does their plain mean.
    const ImageVote combined{weights > 0 ? weighted / weights : 0.5};
    PolypVote result{.images = static_cast<int>(votes.size()),
                     .probability = combined.probability,
                     .call = ModelCall::Premalignant,
                     .doubt = Doubt::None};
    if (!combined.saysPremalignant()) {
        result.doubt = doubtAboutBenign(votes, combined.probability, benignCutoff);
        result.call = result.doubt == Doubt::None ? ModelCall::Benign : ModelCall::Uncertain;
    }
    return result;
}

QString codeOf(ModelCall call) {
    return QStringList{"uncertain", "benign", "premalignant"}.at(static_cast<int>(call));
}

QString nameOf(ModelCall call) {
    return QStringList{Vote::tr("Uncertain"), Vote::tr("Benign"), Vote::tr("Premalignant")}.at(static_cast<int>(call));
}

QString explanationOf(Doubt doubt) {
    return QStringList{QString(), Vote::tr("No image votes."), Vote::tr("A benign call needs a box around the polyp."),
                       Vote::tr("At least one image says premalignant."),
                       Vote::tr("The vote is not low enough to call it benign.")}
        .at(static_cast<int>(doubt));
}

QString cancerNotice() {
    return Vote::tr("The model cannot recognise cancer.");
}

} // namespace enteron
