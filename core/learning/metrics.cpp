#include "learning/metrics.h"

#include "learning/capsule_classes.h"
#include "learning/intervals.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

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

/// One sample as the model saw it.
struct Scored {
    const SampleLabel* label = nullptr;
    std::span<const float> p;

    [[nodiscard]] float suspicion() const { return 1 - p[normalClass]; }
    [[nodiscard]] bool isLesion() const { return !isNormal(*label); }
};

using Cases = std::vector<Scored>;

std::optional<double> detectionAuc(const Cases& cases) {
    std::vector<RatedSample> rated(cases.size());
    std::ranges::transform(cases, rated.begin(),
                           [](const Scored& one) { return RatedSample{-one.p[normalClass], one.isLesion()}; });
    return areaUnderCurve(std::move(rated));
}

/// Of the lesions that are flagged, or of the normal samples that are not.
std::optional<double> rightShare(const Cases& cases, bool lesions, double threshold) {
    Mean right;
    for (const Scored& one : cases) {
        if (one.isLesion() == lesions) {
            right.count((one.suspicion() >= threshold) == lesions);
        }
    }
    return right.value();
}

/// Over ten bins of suspicion, with normal and abnormal weighted equally, as they are in calibrating.
std::optional<double> calibrationError(const Cases& cases) {
    const auto lesions = static_cast<double>(std::ranges::count_if(cases, &Scored::isLesion));
    const double normals = static_cast<double>(cases.size()) - lesions;
    std::array<double, 10> excess{};
    for (const Scored& one : cases) {
        excess.at(std::clamp(static_cast<int>(10 * one.suspicion()), 0, 9)) +=
            one.isLesion() ? (one.suspicion() - 1) / (2 * lesions) : one.suspicion() / (2 * normals);
    }
    const double error =
        std::transform_reduce(excess.begin(), excess.end(), 0.0, std::plus{}, [](double one) { return std::abs(one); });
    return lesions > 0 && normals > 0 ? std::optional(error) : std::nullopt;
}

std::optional<double> classAuc(const Cases& cases, int index) {
    std::vector<RatedSample> rated(cases.size());
    std::ranges::transform(cases, rated.begin(), [index](const Scored& one) {
        return RatedSample{one.p[index], std::ranges::contains(one.label->classes, index)};
    });
    return areaUnderCurve(std::move(rated));
}

std::optional<double> classRecall(const Cases& cases, int index) {
    Mean recall;
    for (const Scored& one : cases) {
        if (one.label->classes.size() == 1 && one.label->classes.front() == index) {
            recall.count(std::cmp_equal(largest(one.p), index));
        }
    }
    return recall.value();
}

std::optional<double> classSpecificity(const Cases& cases, int index) {
    Mean specificity;
    for (const Scored& one : cases) {
        if (!std::ranges::contains(one.label->classes, index)) {
            specificity.count(std::cmp_not_equal(largest(one.p), index));
        }
    }
    return specificity.value();
}

std::optional<double> groupRecall(const Cases& cases, int index, std::span<const std::string> classes) {
    Mean recall;
    for (const Scored& one : cases) {
        if (one.label->classes.size() == 1 &&
            pathologyGroupOf(classes[one.label->classes.front()]) == static_cast<PathologyGroup>(index)) {
            recall.count(std::cmp_equal(largest(rollUp(classes, one.p)), index));
        }
    }
    return recall.value();
}

/// The mean of a measure over so many classes, leaving out those without data.
template <typename Measure>
auto meanOver(std::size_t count, Measure measure) {
    return [=](const Cases& cases) {
        Mean mean;
        for (int index = 0; std::cmp_less(index, count); ++index) {
            mean.add(measure(cases, index));
        }
        return mean.value();
    };
}

/// Sets the figure, and beside it its interval, if there are groups to resample.
template <typename Measure>
void add(Json& json, const std::string& name, const Cases& cases, const Measure& measure) {
    const auto groupOf = [](const Scored& one) -> const std::string& { return one.label->group; };
    const bool hasGroups = std::ranges::adjacent_find(cases, std::not_equal_to{}, groupOf) != cases.end();
    const std::optional<Estimate> estimate = hasGroups ? estimateByGroup(cases, groupOf, measure) : std::nullopt;
    json[name] = figure(measure(cases));
    json[name + "_interval"] = estimate ? Json{estimate->low, estimate->high} : Json(nullptr);
}

Json detection(const Cases& cases, double threshold) {
    Json json{{"frames", cases.size()}};
    add(json, "abnormal_auc", cases, detectionAuc);
    add(json, "sensitivity", cases, [threshold](const Cases& some) { return rightShare(some, true, threshold); });
    add(json, "specificity", cases, [threshold](const Cases& some) { return rightShare(some, false, threshold); });
    return json;
}

Cases casesOf(const ScoreRows& probabilities, std::span<const SampleLabel> labels) {
    Cases cases(labels.size());
    std::ranges::transform(labels, probabilities, cases.begin(),
                           [](const SampleLabel& label, const std::vector<float>& p) { return Scored{&label, p}; });
    return cases;
}

Json detectionBySource(const Cases& cases, double threshold) {
    std::map<std::string, Cases> sources;
    for (const Scored& one : cases) {
        sources[one.label->source].push_back(one);
    }
    sources.erase("");
    Json result = Json::object();
    for (const auto& [name, part] : sources) {
        result[name] = detection(part, threshold);
    }
    return result;
}

Json threeGroups(std::span<const std::string> classes, const Cases& cases) {
    const auto recall = [classes](const Cases& some, int group) { return groupRecall(some, group, classes); };
    Json result;
    for (int group = 0; std::cmp_less(group, pathologyGroupNames.size()); ++group) {
        result["sensitivity"][pathologyGroupNames.at(group)] = figure(recall(cases, group));
    }
    add(result, "balanced_accuracy", cases, meanOver(pathologyGroupNames.size(), recall));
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
    return detectionAuc(casesOf(probabilities, labels));
}

std::optional<double> balancedAccuracy(const ScoreRows& scores, std::span<const SampleLabel> labels) {
    return meanOver(scores.at(0).size(), classRecall)(casesOf(scores, labels));
}

Json capsuleMetrics(std::span<const std::string> classes, const ScoreRows& probabilities,
                    std::span<const SampleLabel> labels, double threshold) {
    const Cases cases = casesOf(probabilities, labels);
    Json byClass;
    Json withoutData = Json::array();
    for (int index = 0; index < std::ssize(classes); ++index) {
        const auto frames = std::ranges::count_if(
            labels, [index](const SampleLabel& label) { return std::ranges::contains(label.classes, index); });
        Json& figures = byClass[classes[index]];
        figures = {{"frames", frames}, {"auc", figure(classAuc(cases, index))}};
        add(figures, "sensitivity", cases, [index](const Cases& some) { return classRecall(some, index); });
        add(figures, "specificity", cases, [index](const Cases& some) { return classSpecificity(some, index); });
        if (figures["auc"].is_null() || figures["sensitivity"].is_null()) {
            withoutData.push_back(classes[index]);
        }
    }

    Json result = detection(cases, threshold);
    result["threshold"] = figure(threshold);
    result["sensitivity_at_90_specificity"] = figure(
        std::ranges::any_of(labels, isNormal) ? rightShare(cases, true, suspicionThreshold(probabilities, labels, 0.1))
                                              : std::nullopt);
    result["calibration_error"] = figure(calibrationError(cases));
    add(result, "mean_auc", cases, meanOver(classes.size(), classAuc));
    add(result, "balanced_accuracy", cases, meanOver(classes.size(), classRecall));
    result["classes_without_data"] = withoutData;
    result["three_groups"] = threeGroups(classes, cases);
    result["sources"] = detectionBySource(cases, threshold);
    result["classes"] = byClass;
    return result;
}

} // namespace enteron
