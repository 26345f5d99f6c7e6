#pragma once

#include <filesystem>
#include <vector>

namespace enteron {

struct FeatureFile {
    std::size_t columns = 0;
    /// Row by row.
    std::vector<float> values;
};

/// The matrix named `features` in a safetensors file.
FeatureFile readFeatureFile(const std::filesystem::path& file);

} // namespace enteron
