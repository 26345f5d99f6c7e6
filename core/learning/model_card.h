#pragma once

#include "learning/calibration.h"

#include <filesystem>
#include <map>

namespace enteron {

/// What a capsule network is built from.
struct CapsuleArchitecture {
    /// "mobilenetv3", "dinov2-small", "dinov2-base" or "alexnet".
    std::string encoder;
    int inputSide = 0;
    /// "normal" comes first.
    std::vector<std::string> classes;
    /// Self-supervised heads: "brightness", "contrast", "motion_blur", "wide_brightness", "wide_contrast".
    std::vector<std::string> auxiliaryTasks;

    /// The paper's network is also trained by the paper's recipe.
    [[nodiscard]] bool followsThePaper() const { return encoder == "alexnet"; }
};

/// Everything that a model file says of itself.
struct ModelCard {
    std::string name;
    CapsuleArchitecture architecture;
    Calibration calibration;
    /// Frames at or above this suspicion become suggestions.
    double threshold = 0.5;
    /// In int8 it lost at most 0.005 of AUC and of sensitivity on the validation split.
    bool int8IsSafe = false;
    /// The training data's credit and terms.
    std::string credit;
    /// JSON: the settings and data counts of the training run.
    std::string training = "{}";
    /// JSON: capsuleMetrics() on the validation split.
    std::string validation = "{}";
};

/// Reads the header only, so it is quick. Throws if the file is no capsule model of a known format.
ModelCard readModelCard(const std::filesystem::path& file);

/// The card as safetensors metadata.
std::map<std::string, std::string> toMetadata(const ModelCard& card);

} // namespace enteron
