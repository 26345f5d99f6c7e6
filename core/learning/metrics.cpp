#include "learning/metrics.h"

#include "learning/capsule_classes.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace enteron {
namespace {

using Json = nlohmann::ordered_json;

Json figure(std::optional<double> value) {
    return value ? Json(std::round(*value * 1e4) / 1e4) : Json(nullptr);
}

class Mean {
public:
    void add(std::optional<double> value) {
        if (value) {
            m_sum += *value;
            ++m_count;
        }
    }
    void count(bool hit) { add(hit ? 1.0 : 0.0); }
    [[nodiscard]] std::optional<double> value() const {
        return m_count > 0 ? std::optional(m_sum / m_count) : std::nullopt;
    }

private:
    double m_sum = 0;
    int m_count = 0;
};

std::size_t largest(std::span<const float> values) {
    return std::ranges::max_element(values) - values.begin();
}

Json detection(const ScoreRows& probabilities, std::span<const SampleLabel> labels, double threshold) {
    Mean sensitivity;
    Mean specificity;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const bool flagged = 1 - probabilities[i][normalClass] >= threshold;
        if (isNormal(labels[i])) {
            specificity.count(!flagged);
        } else {
            sensitivity.count(flagged);
        }
    }
    return {{"frames", labels.size()},
            {"abnormal_auc", figure(abnormalAuc(probabilities, labels))},
            {"sensitivity", figure(sensitivity.value())},
            {"specificity", figure(specificity.value())}};
}

Json detectionBySource(const ScoreRows& probabilities, std::span<const SampleLabel> labels, double threshold) {
    std::map<std::string, std::pair<ScoreRows, std::vector<SampleLabel>>> sources;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (!labels[i].source.empty()) {
            sources[labels[i].source].first.push_back(probabilities[i]);
            sources[labels[i].source].second.push_back(labels[i]);
        }
    }
    Json result = Json::object();
    for (const auto& [name, part] : sources) {
        result[name] = detection(part.first, part.second, threshold);
    }
    return result;
}

Json threeGroups(std::span<const std::string> classes, const ScoreRows& probabilities,
                 std::span<const SampleLabel> labels) {
    std::array<Mean, pathologyGroupNames.size()> recalls;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const auto group = pathologyGroupOf(classes[labels[i].classes.front()]);
        if (group && labels[i].classes.size() == 1) {
            const auto truth = static_cast<std::size_t>(*group);
            recalls.at(truth).count(largest(rollUp(classes, probabilities[i])) == truth);
        }
    }
    Json result;
    Mean balanced;
    for (std::size_t group = 0; group < recalls.size(); ++group) {
        result["sensitivity"][pathologyGroupNames.at(group)] = figure(recalls.at(group).value());
        balanced.add(recalls.at(group).value());
    }
    result["balanced_accuracy"] = figure(balanced.value());
    return result;
}

} // namespace

std::optional<double> areaUnderCurve(std::vector<RatedSample> samples) {
    std::ranges::sort(samples, {}, &RatedSample::score);
    double positives = 0;
    double negatives = 0;
    double orderedPairs = 0;
    for (auto tie = samples.begin(); tie != samples.end();) {
        const auto end = std::ranges::upper_bound(tie, samples.end(), tie->score, {}, &RatedSample::score);
        const auto tiedPositives = static_cast<double>(std::ranges::count_if(tie, end, &RatedSample::positive));
        const double tiedNegatives = static_cast<double>(end - tie) - tiedPositives;
        orderedPairs += tiedPositives * (negatives + tiedNegatives / 2);
        positives += tiedPositives;
        negatives += tiedNegatives;
        tie = end;
    }
    return positives > 0 && negatives > 0 ? std::optional(orderedPairs / (positives * negatives)) : std::nullopt;
}

std::optional<double> abnormalAuc(const ScoreRows& probabilities, std::span<const SampleLabel> labels) {
    std::vector<RatedSample> rated;
    rated.reserve(labels.size());
    for (std::size_t i = 0; i < labels.size(); ++i) {
        rated.push_back({-probabilities[i][normalClass], !isNormal(labels[i])});
    }
    return areaUnderCurve(std::move(rated));
}

Json capsuleMetrics(std::span<const std::string> classes, const ScoreRows& probabilities,
                    std::span<const SampleLabel> labels, double threshold) {
    Json byClass;
    Json withoutData = Json::array();
    Mean meanAuc;
    Mean balancedAccuracy;
    for (std::size_t c = 0; c < classes.size(); ++c) {
        std::vector<RatedSample> rated;
        Mean recall;
        for (std::size_t i = 0; i < labels.size(); ++i) {
            const bool shown = std::ranges::count(labels[i].classes, static_cast<int>(c)) > 0;
            rated.push_back({probabilities[i][c], shown});
            if (shown && labels[i].classes.size() == 1) {
                recall.count(largest(probabilities[i]) == c);
            }
        }
        const auto frames = std::ranges::count_if(rated, &RatedSample::positive);
        const auto auc = areaUnderCurve(std::move(rated));
        byClass[classes[c]] = {{"frames", frames}, {"auc", figure(auc)}, {"sensitivity", figure(recall.value())}};
        if (!auc || !recall.value()) {
            withoutData.push_back(classes[c]);
        }
        meanAuc.add(auc);
        balancedAccuracy.add(recall.value());
    }

    Json result = detection(probabilities, labels, threshold);
    result["threshold"] = figure(threshold);
    result["mean_auc"] = figure(meanAuc.value());
    result["balanced_accuracy"] = figure(balancedAccuracy.value());
    result["classes_without_data"] = withoutData;
    result["three_groups"] = threeGroups(classes, probabilities, labels);
    result["sources"] = detectionBySource(probabilities, labels, threshold);
    result["classes"] = byClass;
    return result;
}

} // namespace enteron
