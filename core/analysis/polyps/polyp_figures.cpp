#include "analysis/polyps/polyp_figures.h"

#include "learning/intervals.h"
#include "learning/metrics.h"

#include <nlohmann/json.hpp>

#include <set>

namespace enteron {
namespace {

using Json = nlohmann::ordered_json;

constexpr auto noData = "no data";

/// One image or one polyp, as it was judged.
struct Case {
    QString group;
    bool premalignant = false;
    float probability = 0;
    /// The mean of its boxes; 0 without any.
    float area = 0;
    bool overThreshold = false;
    ModelCall call = ModelCall::Uncertain;
};

using Cases = std::vector<Case>;
using Measure = std::function<std::optional<double>(const Cases&)>;
using Test = bool (*)(const Case&);

Case caseOf(std::span<const JudgedSample> images) {
    const PolypVote vote = voteOf(images);
    double area = 0;
    int boxes = 0;
    for (const JudgedSample& image : images) {
        area += image.vote.boxed ? image.sample->boxArea : 0;
        boxes += image.vote.boxed ? 1 : 0;
    }
    return {.group = images.front().sample->image.group,
            .premalignant = images.front().sample->premalignant,
            .probability = static_cast<float>(vote.probability.value_or(0)),
            .area = static_cast<float>(area / std::max(1, boxes)),
            .overThreshold = vote.probability >= images.front().point.threshold,
            .call = vote.call};
}

Cases imageCases(std::span<const JudgedSample> judged) {
    Cases cases;
    for (const JudgedSample& image : judged) {
        cases.push_back(caseOf({&image, 1}));
    }
    return cases;
}

Cases polypCases(std::span<const JudgedSample> judged) {
    Cases cases;
    for (const auto& polyp : byPolyp(judged)) {
        cases.push_back(caseOf(polyp));
    }
    return cases;
}

Measure share(Test hit, Test among) {
    return [=](const Cases& cases) -> std::optional<double> {
        const auto all = static_cast<double>(std::ranges::count_if(cases, among));
        const auto hits =
            static_cast<double>(std::ranges::count_if(cases, [&](const Case& one) { return among(one) && hit(one); }));
        return all > 0 ? std::optional(hits / all) : std::nullopt;
    };
}

Measure aucOf(float Case::* score) {
    return [score](const Cases& cases) {
        std::vector<RatedSample> rated;
        for (const Case& one : cases) {
            rated.push_back({one.*score, one.premalignant});
        }
        return areaUnderCurve(std::move(rated));
    };
}

Json withInterval(const Cases& cases, const Measure& measure) {
    const std::optional<Estimate> estimate = estimateByGroup(cases, &Case::group, measure);
    return estimate ? Json{estimate->value, estimate->low, estimate->high} : Json(noData);
}

Json figuresOf(const Cases& cases) {
    if (cases.empty()) {
        return noData;
    }
    const Test any = [](const Case&) { return true; };
    const Test positive = [](const Case& one) { return one.premalignant; };
    const Test negative = [](const Case& one) { return !one.premalignant; };
    const Test right = [](const Case& one) { return one.overThreshold == one.premalignant; };
    const Measure sensitivity = share(right, positive);
    const Measure specificity = share(right, negative);
    const Measure balanced = [&](const Cases& some) {
        const std::optional<double> a = sensitivity(some);
        const std::optional<double> b = specificity(some);
        return a && b ? std::optional((*a + *b) / 2) : std::nullopt;
    };
    const auto positives = std::ranges::count_if(cases, positive);
    const bool allBoxed = std::ranges::all_of(cases, [](const Case& one) { return one.area > 0; });
    return {{"cases", cases.size()},
            {"premalignant", positives},
            {"auc", withInterval(cases, aucOf(&Case::probability))},
            {"accuracy", withInterval(cases, share(right, any))},
            {"sensitivity", withInterval(cases, sensitivity)},
            {"specificity", withInterval(cases, specificity)},
            {"balanced_accuracy", withInterval(cases, balanced)},
            {"majority_accuracy",
             withInterval(cases, share(2 * positives >= std::ssize(cases) ? positive : negative, any))},
            {"area_auc", allBoxed ? withInterval(cases, aucOf(&Case::area)) : Json(noData)},
            {"uncertain",
             withInterval(cases, share([](const Case& one) { return one.call == ModelCall::Uncertain; }, any))},
            {"negative_predictive_value",
             withInterval(cases, share(negative, [](const Case& one) { return one.call == ModelCall::Benign; }))},
            {"premalignant_called_benign",
             withInterval(cases, share([](const Case& one) { return one.call == ModelCall::Benign; }, positive))}};
}

Json areaThirds(Cases cases) {
    std::ranges::stable_sort(cases, {}, &Case::area);
    Json thirds;
    std::ptrdiff_t third = 0;
    for (const char* name : {"small", "medium", "large"}) {
        const Cases part(cases.begin() + third * std::ssize(cases) / 3,
                         cases.begin() + (third + 1) * std::ssize(cases) / 3);
        thirds[name] = {{"cases", part.size()},
                        {"premalignant", std::ranges::count_if(part, &Case::premalignant)},
                        {"auc", withInterval(part, aucOf(&Case::probability))},
                        {"area_auc", withInterval(part, aucOf(&Case::area))}};
        ++third;
    }
    return thirds;
}

std::vector<JudgedSample> where(std::span<const JudgedSample> judged,
                                const std::function<bool(const PolypSample&)>& keep) {
    std::vector<JudgedSample> kept;
    std::ranges::copy_if(judged, std::back_inserter(kept), [&](const JudgedSample& one) { return keep(*one.sample); });
    return kept;
}

Json byStratum(std::span<const JudgedSample> listed) {
    Json strata;
    for (const QString mode : {"", "nbi", "wl"}) {
        for (const QString focus : {"", "far", "near"}) {
            const QString name = QString("%1 %2").arg(mode.toUpper(), focus).trimmed().replace(u' ', u'-');
            strata[name.isEmpty() ? "all" : name.toStdString()] =
                figuresOf(polypCases(where(listed, [&](const PolypSample& sample) {
                    return (mode.isEmpty() || sample.image.mode == mode) &&
                           (focus.isEmpty() || sample.image.focus == focus);
                })));
        }
    }
    return strata;
}

Json byView(std::span<const JudgedSample> judged) {
    const auto boxed = where(judged, [](const PolypSample& sample) { return sample.box.has_value(); });
    const auto whole = where(judged, [](const PolypSample& sample) { return !sample.box; });
    return {{"boxed_by_polyp", figuresOf(polypCases(boxed))},
            {"boxed_by_area_third", boxed.empty() ? Json(noData) : areaThirds(polypCases(boxed))},
            {"whole_by_polyp", figuresOf(polypCases(whole))}};
}

} // namespace

std::string polypFigures(std::span<const JudgedSample> judged) {
    const auto listed = where(judged, [](const PolypSample& sample) { return !sample.derived; });
    Json figures{{"by_image", figuresOf(imageCases(listed))}, {"by_polyp", byStratum(listed)}};
    figures.update(byView(judged));
    std::set<QString> sources;
    for (const JudgedSample& one : judged) {
        sources.insert(one.sample->image.source);
    }
    for (const QString& source : sources.size() > 1 ? sources : std::set<QString>()) {
        figures["sources"][source.toStdString()] =
            byView(where(judged, [&](const PolypSample& sample) { return sample.image.source == source; }));
    }
    return figures.dump(1);
}

PolypCard calibrated(PolypCard card, std::span<const PolypSample> samples, std::span<const FoldScore> scores) {
    const OperatingPoint point = fitOperatingPoint(samples, scores);
    card.boxed = point.boxed;
    card.whole = point.whole;
    card.benignCutoff = point.benignCutoff;
    card.validation = polypFigures(judgeAcrossFolds(samples, scores));
    return card;
}

} // namespace enteron
