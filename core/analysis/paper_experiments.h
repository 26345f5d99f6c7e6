#pragma once

#include "analysis/map_job.h"
#include "learning/capsule_training.h"
#include "study/labelled_frame.h"

#include <nlohmann/json.hpp>

namespace enteron {

/// One column of the table of Vats et al.
struct PaperExperiment {
    QString name;
    std::vector<std::string> tasks;
};

/// STL, P+MB, P+C, P+B and P+B+C, then the last three with the paper's Config 2.
std::vector<PaperExperiment> paperExperiments();

/// The frames with one label, in one of the paper's three groups, and labelled with that group.
std::vector<LabelledFrame> inPaperGroups(std::span<const LabelledFrame> frames);

/// `count` of those, with as many of each group, taken 80:10:10 from the splits. Throws if there are too few.
std::vector<LabelledFrame> balancedSelection(std::vector<LabelledFrame> frames, int count, std::uint64_t seed);

/// A trained network on frames that it has not seen.
struct ExperimentOutcome {
    nlohmann::ordered_json figures;
    MapFeatures features;
    /// For each frame the five nearest by features, among those of other groups.
    std::vector<std::vector<int>> neighbours;
};

/// Classes are named from the raw scores, as in the paper.
ExperimentOutcome outcomeOn(const std::filesystem::path& model, Device device,
                            const std::vector<LabelledFrame>& frames);

} // namespace enteron
