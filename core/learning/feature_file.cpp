#include "learning/feature_file.h"

#include "learning/failure.h"
#include "learning/tensor/safetensors.h"

#include <format>

namespace enteron {

FeatureFile readFeatureFile(const std::filesystem::path& file) {
    const torch::Tensor stored = readTensors(file)["features"];
    if (!stored.defined() || stored.dim() != 2 || stored.size(1) == 0) {
        throw failure(translate("Learning", "{} has no matrix named \"features\" with a row for each frame."),
                      file.string());
    }
    FeatureFile features{static_cast<std::size_t>(stored.size(1)), std::vector<float>(stored.numel())};
    torch::from_blob(features.values.data(), stored.sizes()).copy_(stored);
    return features;
}

} // namespace enteron
