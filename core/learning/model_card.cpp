#include "learning/model_card.h"

#include "learning/capsule_classes.h"
#include "learning/safetensors_header.h"

#include <format>

namespace enteron {
namespace {

constexpr int formatVersion = 1;
constexpr auto metadataKey = "enteron";
constexpr auto kind = "capsule";
constexpr auto preprocessing = "field-square-masked-rgb8";

using Json = nlohmann::ordered_json;

ModelCard parse(const Json& json) {
    if (json.at("format") != formatVersion || json.at("preprocessing") != preprocessing) {
        throw std::runtime_error("it was made by a newer version of Enteron");
    }
    if (json.at("kind") != kind) {
        throw std::runtime_error("it is for another task");
    }
    ModelCard card{.name = json.at("name"),
                   .architecture = {.encoder = json.at("encoder"),
                                    .inputSide = json.at("input_side"),
                                    .classes = json.at("classes"),
                                    .auxiliaryTasks = json.at("auxiliary_tasks")},
                   .calibration = {.temperature = json.at("temperature"), .normalShift = json.at("normal_shift")},
                   .threshold = json.at("threshold"),
                   .credit = json.at("credit"),
                   .training = json.at("training").dump(),
                   .validation = json.at("validation").dump()};
    const auto& classes = card.architecture.classes;
    if (classes.size() < 2 || classes.at(normalClass) != normalClassName || card.calibration.temperature <= 0) {
        throw std::runtime_error("its classes or calibration are not valid");
    }
    return card;
}

} // namespace

ModelCard readModelCard(const std::filesystem::path& file) {
    const SafetensorsHeader header = readSafetensorsHeader(file);
    try {
        if (!header.metadata.contains(metadataKey)) {
            throw std::runtime_error("it holds weights but no model card");
        }
        return parse(Json::parse(header.metadata.at(metadataKey)));
    } catch (const std::exception& error) {
        throw std::runtime_error(std::format("{} cannot be used as a capsule model: {}.", file.string(), error.what()));
    }
}

std::map<std::string, std::string> toMetadata(const ModelCard& card) {
    const Json json{{"format", formatVersion},
                    {"kind", kind},
                    {"name", card.name},
                    {"encoder", card.architecture.encoder},
                    {"input_side", card.architecture.inputSide},
                    {"preprocessing", preprocessing},
                    {"classes", card.architecture.classes},
                    {"auxiliary_tasks", card.architecture.auxiliaryTasks},
                    {"temperature", card.calibration.temperature},
                    {"normal_shift", card.calibration.normalShift},
                    {"threshold", card.threshold},
                    {"credit", card.credit},
                    {"training", Json::parse(card.training)},
                    {"validation", Json::parse(card.validation)}};
    return {{metadataKey, json.dump()}};
}

} // namespace enteron
