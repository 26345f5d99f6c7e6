#pragma once

#include "app/console.h"
#include "app/network_options.h"
#include "learning/capsule_training.h"

namespace enteron {

struct EpochOptions {
    std::optional<int> epochs;
    int epochsPerDecay = TrainingOptions().epochsPerDecay;

    void addTo(CLI::App& command);
};

/// What was not given takes the paper's value for the paper's network.
void applyTo(TrainingOptions& options, const NetworkOptions& network, const EpochOptions& epochs);

/// The end of an epoch gets a line of its own.
void showProgress(ProgressLine& line, const TrainingProgress& progress);

} // namespace enteron
