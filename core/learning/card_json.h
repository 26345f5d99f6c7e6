#pragma once

#include <nlohmann/json.hpp>

#include <filesystem>
#include <functional>

namespace enteron {

// What the cards of all kinds of model share: one JSON value in the file's metadata, with its format and kind.

/// Empty if the file has no card.
std::string kindOfModel(const std::filesystem::path& file);

/// Hands the card to `parse`. Throws, naming the file, if it is of another kind or format, or if `parse` throws.
void readCardJson(const std::filesystem::path& file, const std::string& kind, const std::string& preprocessing,
                  const std::function<void(const nlohmann::ordered_json&)>& parse);

std::map<std::string, std::string> cardMetadata(const std::string& kind, const std::string& preprocessing,
                                                const nlohmann::ordered_json& card);

} // namespace enteron
