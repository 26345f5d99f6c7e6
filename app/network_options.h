#pragma once

#include "analysis/capsule_model.h"

#include <CLI/CLI.hpp>

namespace enteron {

/// The training options that both kinds of model have. What is not given has a default for each network.
struct NetworkOptions {
    std::string encoder = "mobilenetv3";
    std::filesystem::path pretrained;
    std::optional<InputSize> size;
    std::optional<int> batchSize;
    std::optional<double> learningRate;
    std::uint64_t seed = 1;
    DeviceChoice device = DeviceChoice::Auto;

    /// All but the device.
    void addTo(CLI::App& command);
};

} // namespace enteron
