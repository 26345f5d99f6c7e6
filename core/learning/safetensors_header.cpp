#include "learning/safetensors_header.h"
#include "learning/failure.h"

#include <bit>
#include <format>
#include <fstream>

namespace enteron {

static_assert(std::endian::native == std::endian::little, "safetensors files are little-endian");

SafetensorsHeader readSafetensorsHeader(const std::filesystem::path& file) {
    constexpr std::uint64_t largestHeader = 100'000'000; // The format's own limit.
    std::error_code error;
    const std::uint64_t fileSize = std::filesystem::file_size(file, error);
    if (error) {
        throw failure(translate("Learning", "{} cannot be read: {}."), file.string(), error.message());
    }
    try {
        std::ifstream in(file, std::ios::binary);
        std::uint64_t length = 0;
        if (!in.read(reinterpret_cast<char*>(&length), sizeof length) || length > largestHeader ||
            sizeof length + length > fileSize) {
            throw std::runtime_error("no header");
        }
        std::string text(length, '\0');
        in.read(text.data(), static_cast<std::streamsize>(length));

        SafetensorsHeader header;
        header.tensors = nlohmann::json::parse(text);
        header.metadata = header.tensors.value("__metadata__", header.metadata);
        header.tensors.erase("__metadata__");
        header.dataStart = sizeof length + length;
        header.dataSize = fileSize - header.dataStart;
        return header;
    } catch (const std::exception&) {
        throw failure(translate("Learning", "{} is damaged or is not a safetensors file."), file.string());
    }
}

} // namespace enteron
