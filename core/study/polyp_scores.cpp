#include "study/polyp_scores.h"

#include <QLocale>

namespace enteron {
namespace {

struct Scores {
    Q_DECLARE_TR_FUNCTIONS(Scores)
};

} // namespace

QString reasonOf(StillQuality quality) {
    return QStringList{QString(), Scores::tr("too dark"), Scores::tr("blurred"), Scores::tr("not endoscopic"),
                       Scores::tr("unreadable")}
        .at(static_cast<int>(quality));
}

QString scoreKeyOf(const PolypImage& image) {
    const QRectF box = image.box.value_or(QRectF());
    return QString("%1 %2 %3 %4 %5").arg(image.still).arg(box.x()).arg(box.y()).arg(box.width()).arg(box.height());
}

QString PolypAssessment::text() const {
    if (hidden) {
        return Scores::tr("Hidden until called");
    }
    if (pending) {
        return Scores::tr("Not scored yet");
    }
    return vote.probability ? nameOf(vote.call) + u' ' + QLocale().toString(*vote.probability, 'f', 2)
                            : Scores::tr("No vote");
}

const ImageScore* PolypScores::of(const PolypImage& image) const {
    const auto found = byKey.find(scoreKeyOf(image));
    return found == byKey.end() ? nullptr : &found->second;
}

std::optional<ImageVote> PolypScores::voteOf(const PolypImage& image) const {
    const ImageScore* score = of(image);
    if (score == nullptr || image.leftOut || score->quality != StillQuality::Good) {
        return std::nullopt;
    }
    return ImageVote{score->probability, image.box.has_value()};
}

PolypAssessment PolypScores::assess(const Reading& reading, const Polyp& polyp) const {
    if (hides(polyp)) {
        return {.hidden = true};
    }
    PolypAssessment assessment;
    std::vector<ImageVote> all;
    std::map<QString, std::vector<ImageVote>> byMode;
    for (const PolypImage& image : reading.imagesOf(polyp.id)) {
        const ImageScore* score = of(image);
        if (score == nullptr && !image.leftOut) {
            return {.pending = true};
        }
        assessment.trainedOn |= score != nullptr && score->trainedOn;
        if (const std::optional<ImageVote> vote = voteOf(image)) {
            all.push_back(*vote);
            byMode[image.mode].push_back(*vote);
        }
    }
    assessment.vote = combineVotes(all, model.threshold);
    for (const auto& [mode, votes] : byMode) {
        assessment.byMode[mode] = combineVotes(votes, model.threshold);
    }
    return assessment;
}

Attention attentionOf(const Polyp& polyp, const PolypAssessment& assessment, std::optional<bool> highRisk) {
    if (polyp.histologyDisagrees()) {
        return Attention::HistologyDisagrees;
    }
    if (polyp.callFrozen) {
        return Attention::None;
    }
    // Referring is never less than a polyp needs.
    const QString& action = polyp[PolypField::Action];
    if (!action.isEmpty() && action != "refer" && !openStrategies(polyp, highRisk).contains(action)) {
        return Attention::ActionNotOpen;
    }
    const bool modelIsSure = assessment.vote.call != ModelCall::Uncertain;
    if (!polyp.isCalled()) {
        return modelIsSure || !assessment.vote.probability ? Attention::Uncalled : Attention::UncertainAndUncalled;
    }
    if (modelIsSure && polyp.calledPremalignant() != (assessment.vote.call == ModelCall::Premalignant)) {
        return Attention::ModelDisagrees;
    }
    const std::array needed{PolypField::Segment, PolypField::Size, PolypField::Paris, PolypField::Nice,
                            PolypField::Action};
    const bool lacksJar = polyp.awaitsHistology() && polyp[PolypField::Jar].isEmpty();
    return lacksJar || std::ranges::any_of(needed, [&](PolypField field) { return polyp[field].isEmpty(); })
               ? Attention::Incomplete
               : Attention::None;
}

QString textOf(Attention attention) {
    return QStringList{Scores::tr("Histology differs from the call"),
                       Scores::tr("This action is not open to it"),
                       Scores::tr("The model disagrees"),
                       Scores::tr("To call; the model is unsure"),
                       Scores::tr("To call"),
                       Scores::tr("Details are missing"),
                       Scores::tr("Done")}
        .at(static_cast<int>(attention));
}

} // namespace enteron
