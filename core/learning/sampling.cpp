#include "learning/sampling.h"

#include "learning/calibration.h"

#include <cmath>
#include <map>

namespace enteron {
namespace {

constexpr double normalShare = 0.35;

/// Scales the weights so that the total of each cell becomes its square root.
template <typename CellOf>
void flatten(std::vector<double>& weights, std::span<const SampleLabel> labels, CellOf cellOf) {
    std::map<decltype(cellOf(labels.front())), double> totals;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        totals[cellOf(labels[i])] += weights[i];
    }
    for (std::size_t i = 0; i < labels.size(); ++i) {
        weights[i] /= std::sqrt(totals[cellOf(labels[i])]);
    }
}

} // namespace

std::vector<double> samplingWeights(std::span<const SampleLabel> labels) {
    std::vector<double> weights(labels.size(), 1);
    flatten(weights, labels, [](const SampleLabel& label) { return std::pair(label.group, label.classes.front()); });
    flatten(weights, labels, [](const SampleLabel& label) { return label.classes.front(); });

    struct Totals {
        double normal = 0;
        double abnormal = 0;
    };
    std::map<std::string, Totals> sources;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        Totals& totals = sources[labels[i].source];
        (isNormal(labels[i]) ? totals.normal : totals.abnormal) += weights[i];
    }
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const auto [normal, abnormal] = sources[labels[i].source];
        if (normal > 0 && abnormal > 0) {
            weights[i] *=
                (normal + abnormal) * (isNormal(labels[i]) ? normalShare / normal : (1 - normalShare) / abnormal);
        }
    }
    return weights;
}

} // namespace enteron
