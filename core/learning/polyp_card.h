#pragma once

#include "learning/samples.h"

#include <filesystem>
#include <map>

namespace enteron {

struct PolypArchitecture {
    /// "dcaps" for the paper's network, or "mobilenetv3" for capsule layers on a pretrained stem.
    std::string stem;
    InputSize input;
    int routingIterations = 3;
    /// Whether training also reconstructs the picture. The decoder is not kept in the model file.
    bool decoder = false;
};

/// Platt scaling: p = sigmoid(slope × logit + intercept).
struct LogisticCalibration {
    double slope = 1;
    double intercept = 0;

    [[nodiscard]] double probability(double logit) const;
};

/// Everything that a polyp model's file says of itself.
struct PolypCard {
    std::string name;
    PolypArchitecture architecture;
    /// A whole frame says less than a boxed polyp, so each has its own calibration.
    LogisticCalibration boxed;
    LogisticCalibration whole;
    /// Only below this combined probability can a polyp be called benign; never, until it is cross-validated.
    double benignCutoff = 0;
    std::string credit;
    /// JSON.
    std::string training = "{}";
    std::string validation = "{}";
    /// The first 16 digits of each training image's SHA-256, so that an audit can leave those out.
    std::vector<std::string> trainedOn;
};

PolypCard readPolypCard(const std::filesystem::path& file);
std::map<std::string, std::string> toMetadata(const PolypCard& card);

} // namespace enteron
