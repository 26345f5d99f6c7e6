#include "learning/card_json.h"

#include "learning/failure.h"
#include "learning/safetensors_header.h"

#include <format>

namespace enteron {
namespace {

constexpr int formatVersion = 1;
constexpr auto metadataKey = "enteron";

} // namespace

std::string kindOfModel(const std::filesystem::path& file) {
    const auto card = nlohmann::json::parse(readSafetensorsHeader(file).metadata[metadataKey], nullptr, false);
    return card.contains("kind") && card["kind"].is_string() ? card["kind"] : "";
}

void readCardJson(const std::filesystem::path& file, const std::string& kind, const std::string& preprocessing,
                  const std::function<void(const nlohmann::ordered_json&)>& parse) {
    const SafetensorsHeader header = readSafetensorsHeader(file);
    try {
        if (!header.metadata.contains(metadataKey)) {
            throw failure(translate("Learning", "it holds weights but no model card"));
        }
        const auto json = nlohmann::ordered_json::parse(header.metadata.at(metadataKey));
        if (json.at("kind") != kind) {
            throw failure(translate("Learning", "it is a {} model"), json.at("kind").get<std::string>());
        }
        if (json.at("format") != formatVersion || json.at("preprocessing") != preprocessing) {
            throw failure(translate("Learning", "it was made by a newer version of Enteron"));
        }
        parse(json);
    } catch (const std::exception& error) {
        throw failure(translate("Learning", "{} cannot be used as a {} model: {}."), file.string(), kind, error.what());
    }
}

std::map<std::string, std::string> cardMetadata(const std::string& kind, const std::string& preprocessing,
                                                const nlohmann::ordered_json& card) {
    nlohmann::ordered_json json{{"format", formatVersion}, {"kind", kind}, {"preprocessing", preprocessing}};
    json.update(card);
    return {{metadataKey, json.dump()}};
}

} // namespace enteron
