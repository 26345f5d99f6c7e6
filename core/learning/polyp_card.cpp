#include "learning/polyp_card.h"

#include "learning/card_json.h"

#include <cmath>

namespace enteron {
namespace {

constexpr auto kind = "polyp";
constexpr auto preprocessing = "box-with-margin-or-field-rgb8";

using Json = nlohmann::ordered_json;

Json toJson(const LogisticCalibration& calibration) {
    return {{"slope", calibration.slope}, {"intercept", calibration.intercept}};
}

LogisticCalibration calibrationFrom(const Json& json) {
    return {.slope = json.at("slope"), .intercept = json.at("intercept")};
}

} // namespace

double LogisticCalibration::probability(double logit) const {
    return 1 / (1 + std::exp(-(slope * logit + intercept)));
}

PolypCard readPolypCard(const std::filesystem::path& file) {
    PolypCard card;
    readCardJson(file, kind, preprocessing, [&](const Json& json) {
        card = {.name = json.at("name"),
                .architecture = {.stem = json.at("stem"),
                                 .input = {json.at("input_width"), json.at("input_height")},
                                 .routingIterations = json.at("routing_iterations"),
                                 .decoder = json.at("decoder")},
                .boxed = calibrationFrom(json.at("boxed")),
                .whole = calibrationFrom(json.at("whole")),
                .benignCutoff = json.at("benign_cutoff"),
                .credit = json.at("credit"),
                .training = json.at("training").dump(),
                .validation = json.at("validation").dump(),
                .trainedOn = json.at("trained_on")};
    });
    return card;
}

std::map<std::string, std::string> toMetadata(const PolypCard& card) {
    return cardMetadata(kind, preprocessing,
                        {{"name", card.name},
                         {"stem", card.architecture.stem},
                         {"input_width", card.architecture.input.width},
                         {"input_height", card.architecture.input.height},
                         {"routing_iterations", card.architecture.routingIterations},
                         {"decoder", card.architecture.decoder},
                         {"boxed", toJson(card.boxed)},
                         {"whole", toJson(card.whole)},
                         {"benign_cutoff", card.benignCutoff},
                         {"credit", card.credit},
                         {"training", Json::parse(card.training)},
                         {"validation", Json::parse(card.validation)},
                         {"trained_on", card.trainedOn}});
}

} // namespace enteron
