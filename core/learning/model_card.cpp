#include "learning/model_card.h"

#include "learning/capsule_classes.h"
#include "learning/card_json.h"
#include "learning/failure.h"

namespace enteron {
namespace {

constexpr auto kind = "capsule";
constexpr auto preprocessing = "field-square-masked-rgb8";

using Json = nlohmann::ordered_json;

ModelCard parse(const Json& json) {
    ModelCard card{.name = json.at("name"),
                   .architecture = {.encoder = json.at("encoder"),
                                    .inputSide = json.at("input_side"),
                                    .classes = json.at("classes"),
                                    .auxiliaryTasks = json.at("auxiliary_tasks")},
                   .calibration = {.temperature = json.at("temperature"), .normalShift = json.at("normal_shift")},
                   .threshold = json.at("threshold"),
                   .int8IsSafe = json.value("int8_is_safe", false),
                   .credit = json.at("credit"),
                   .training = json.at("training").dump(),
                   .validation = json.at("validation").dump()};
    const auto& classes = card.architecture.classes;
    if (classes.size() < 2 || classes.at(normalClass) != normalClassName || card.calibration.temperature <= 0) {
        throw failure(translate("Learning", "its classes or calibration are not valid"));
    }
    return card;
}

} // namespace

ModelCard readModelCard(const std::filesystem::path& file) {
    ModelCard card;
    readCardJson(file, kind, preprocessing, [&](const Json& json) { card = parse(json); });
    return card;
}

std::map<std::string, std::string> toMetadata(const ModelCard& card) {
    const Json json{{"name", card.name},
                    {"encoder", card.architecture.encoder},
                    {"input_side", card.architecture.inputSide},

                    {"classes", card.architecture.classes},
                    {"auxiliary_tasks", card.architecture.auxiliaryTasks},
                    {"temperature", card.calibration.temperature},
                    {"normal_shift", card.calibration.normalShift},
                    {"threshold", card.threshold},
                    {"int8_is_safe", card.int8IsSafe},
                    {"credit", card.credit},
                    {"training", Json::parse(card.training)},
                    {"validation", Json::parse(card.validation)}};
    return cardMetadata(kind, preprocessing, json);
}

} // namespace enteron
