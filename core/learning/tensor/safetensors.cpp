#include "learning/tensor/safetensors.h"

#include "learning/failure.h"
#include "learning/safetensors_header.h"

#include <format>
#include <fstream>

namespace enteron {
namespace {

constexpr auto checksumKey = "data_fnv1a";
constexpr std::array<std::pair<std::string_view, torch::ScalarType>, 5> dataTypes{{{"F64", torch::kFloat64},
                                                                                   {"F32", torch::kFloat32},
                                                                                   {"F16", torch::kFloat16},
                                                                                   {"BF16", torch::kBFloat16},
                                                                                   {"I64", torch::kInt64}}};

std::string checksum(std::string_view data) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : data) {
        hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001b3;
    }
    return std::format("{:016x}", hash);
}

torch::Tensor parseTensor(const nlohmann::json& entry, std::string_view data) {
    const std::string typeName = entry.at("dtype");
    const auto* type = std::ranges::find_if(dataTypes, [&](const auto& known) { return known.first == typeName; });
    if (type == dataTypes.end()) {
        throw failure(translate("Learning", "it holds the unsupported type {}"), typeName);
    }
    const std::vector<std::int64_t> shape = entry.at("shape");
    const std::array<std::uint64_t, 2> offsets = entry.at("data_offsets");
    auto bytes = static_cast<double>(c10::elementSize(type->second));
    for (const std::int64_t extent : shape) {
        bytes *= static_cast<double>(extent);
    }
    if (offsets[0] > offsets[1] || offsets[1] > data.size() || bytes != static_cast<double>(offsets[1] - offsets[0])) {
        throw failure(translate("Learning", "it is cut short or damaged"));
    }
    torch::Tensor tensor = torch::empty(shape, type->second);
    std::ranges::copy(data.substr(offsets[0], tensor.nbytes()), static_cast<char*>(tensor.data_ptr()));
    return tensor;
}

} // namespace

NamedTensors readTensors(const std::filesystem::path& file) {
    const SafetensorsHeader header = readSafetensorsHeader(file);
    try {
        std::string data(header.dataSize, '\0');
        std::ifstream in(file, std::ios::binary);
        in.seekg(static_cast<std::streamoff>(header.dataStart));
        in.read(data.data(), static_cast<std::streamsize>(data.size()));
        if (!in || (header.metadata.contains(checksumKey) && header.metadata.at(checksumKey) != checksum(data))) {
            throw failure(translate("Learning", "it is cut short or damaged"));
        }
        NamedTensors tensors;
        for (const auto& [name, entry] : header.tensors.items()) {
            tensors[name] = parseTensor(entry, data);
        }
        return tensors;
    } catch (const std::exception& error) {
        throw failure(translate("Learning", "{} cannot be read: {}."), file.string(), error.what());
    }
}

void writeTensors(const std::filesystem::path& file, const NamedTensors& tensors,
                  std::map<std::string, std::string> metadata) {
    nlohmann::json header;
    std::string data;
    for (const auto& [name, tensor] : tensors) {
        const torch::Tensor plain = tensor.detach().cpu().contiguous();
        const auto* type =
            std::ranges::find_if(dataTypes, [&](const auto& known) { return known.second == plain.scalar_type(); });
        TORCH_CHECK(type != dataTypes.end(), "cannot store the type of ", name);
        header[name] = {{"dtype", type->first},
                        {"shape", plain.sizes().vec()},
                        {"data_offsets", {data.size(), data.size() + plain.nbytes()}}};
        data.append(static_cast<const char*>(plain.data_ptr()), plain.nbytes());
    }
    metadata[checksumKey] = checksum(data);
    header["__metadata__"] = metadata;
    std::string text = header.dump();
    text.resize((text.size() + 7) / 8 * 8, ' ');

    const std::filesystem::path partial = file.string() + ".part";
    std::ofstream out(partial, std::ios::binary);
    const std::uint64_t length = text.size();
    out.write(reinterpret_cast<const char*>(&length), sizeof length);
    out << text << data;
    out.close();
    if (!out) {
        throw failure(translate("Learning", "{} cannot be written: {}."), file.string(),
                      std::generic_category().message(errno));
    }
    std::filesystem::rename(partial, file);
}

NamedTensors stateOf(const torch::nn::Module& module) {
    NamedTensors state;
    for (const auto& named : {module.named_parameters(), module.named_buffers()}) {
        for (const auto& item : named) {
            state[item.key()] = item.value();
        }
    }
    return state;
}

void assignState(const NamedTensors& state, const NamedTensors& stored) {
    const torch::NoGradGuard noGradients;
    for (const auto& [name, tensor] : state) {
        const auto found = stored.find(name);
        if (found == stored.end() || found->second.sizes() != tensor.sizes()) {
            throw failure(
                translate("Learning", "The weights do not fit the network: {} is missing or has another shape."), name);
        }
        tensor.copy_(found->second);
    }
}

} // namespace enteron
