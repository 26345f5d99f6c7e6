#pragma once

#include <nlohmann/json.hpp>

#include <filesystem>

namespace enteron {

struct SafetensorsHeader {
    /// Name → {dtype, shape, data_offsets}.
    nlohmann::json tensors;
    std::map<std::string, std::string> metadata;
    std::uint64_t dataStart = 0;
    std::uint64_t dataSize = 0;
};

SafetensorsHeader readSafetensorsHeader(const std::filesystem::path& file);

} // namespace enteron
