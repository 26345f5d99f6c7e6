#include "exchange/polyp_exports.h"

#include "exchange/csv.h"
#include "study/reading_json.h"

namespace enteron {
namespace {

bool hasVote(const PolypAssessment& assessment) {
    return !assessment.hidden && !assessment.pending;
}

QJsonObject imageJson(const ReportContent& content, const PolypImage& image, bool withVote) {
    const std::optional<ImageVote> vote = withVote ? content.polypScores.voteOf(image) : std::nullopt;
    QJsonObject json = toJson(image);
    json["name"] = content.stills.at(image.still).name;
    json["p_premalignant"] = vote ? vote->probability : QJsonValue();
    json["weight"] = vote ? vote->weight() : QJsonValue();
    return json;
}

} // namespace

void writePolypsCsv(const ReportContent& content, QIODevice& out) {
    QStringList header{"polyp"};
    std::ranges::transform(polypFields, std::back_inserter(header), columnOf);
    out.write(
        csvLine(header + QStringList{"vote_was_visible", "images", "p_premalignant", "model_call", "model", "status"}));
    for (const Polyp& polyp : content.reading.polyps) {
        QStringList cells{QString::number(polyp.number)};
        std::ranges::transform(polyp.values, std::back_inserter(cells), spreadsheetText);
        cells << (polyp.voteWasVisible ? QVariant(*polyp.voteWasVisible).toString() : QString());
        if (const PolypAssessment assessment = content.polypScores.assess(content.reading, polyp);
            hasVote(assessment)) {
            const PolypVote& vote = assessment.vote;
            cells << QString::number(vote.images)
                  << (vote.probability ? QString::number(*vote.probability, 'f', 6) : QString()) << codeOf(vote.call)
                  << spreadsheetText(content.polypScores.model.version());
        } else {
            cells << QStringList(4, QString());
        }
        out.write(csvLine(cells << content.statusCode()));
    }
}

QJsonArray polypsJson(const ReportContent& content) {
    QJsonArray polyps;
    for (const Polyp& polyp : content.reading.polyps) {
        const PolypAssessment assessment = content.polypScores.assess(content.reading, polyp);
        QJsonArray images;
        for (const PolypImage& image : content.reading.imagesOf(polyp.id)) {
            images.append(imageJson(content, image, !assessment.hidden));
        }
        const QJsonObject vote{{"model", content.polypScores.model.version()},
                               {"images", assessment.vote.images},
                               {"p_premalignant", toJson(assessment.vote.probability)},
                               {"call", codeOf(assessment.vote.call)}};
        QJsonObject json = toJson(polyp);
        json["images"] = images;
        json["vote"] = hasVote(assessment) ? vote : QJsonValue();
        json["open_strategies"] = QJsonArray::fromStringList(openStrategies(polyp, content.reading.details.highRisk));
        json["histology_disagrees"] = polyp.histologyDisagrees();
        polyps.append(json);
    }
    return polyps;
}

} // namespace enteron
