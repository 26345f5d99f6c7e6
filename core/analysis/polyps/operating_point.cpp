#include "analysis/polyps/operating_point.h"

#include "learning/binary_thresholds.h"
#include "study/polyp_audit.h"

namespace enteron {
namespace {

constexpr double requiredSensitivity = 0.95;
constexpr double requiredPredictiveValue = 0.9;

/// Sensitivity alone allows one benign call in seven to be wrong where most polyps are premalignant.
double benignCutoffFor(std::vector<RatedSample> polyps) {
    const double highest = std::min(0.5, cutoffForSensitivity(polyps, requiredSensitivity));
    std::ranges::sort(polyps, {}, &RatedSample::score);
    double cutoff = 0;
    Proportion trulyBenign;
    for (const RatedSample& polyp : polyps) {
        if (standingOf(trulyBenign, requiredPredictiveValue) == Standing::Met) {
            cutoff = std::min<double>(polyp.score, highest);
        }
        if (polyp.score >= highest) {
            break;
        }
        trulyBenign = {trulyBenign.hits + (polyp.positive ? 0 : 1), trulyBenign.total + 1};
    }
    return cutoff;
}

} // namespace

JudgedSample judge(const PolypSample& sample, double logit, const OperatingPoint& point) {
    return {&sample, {(sample.box ? point.boxed : point.whole).probability(logit), sample.box.has_value()}, point};
}

std::vector<std::vector<JudgedSample>> byPolyp(std::span<const JudgedSample> judged) {
    std::map<std::pair<QString, QString>, std::vector<JudgedSample>> byKey;
    for (const JudgedSample& one : judged) {
        byKey[one.sample->image.polypKey()].push_back(one);
    }
    std::vector<std::vector<JudgedSample>> polyps;
    polyps.reserve(byKey.size());
    for (auto& entry : byKey) {
        polyps.push_back(std::move(entry.second));
    }
    return polyps;
}

PolypVote voteOf(std::span<const JudgedSample> polyp) {
    std::vector<ImageVote> votes;
    std::ranges::transform(polyp, std::back_inserter(votes), &JudgedSample::vote);
    return combineVotes(votes, polyp.front().point.benignCutoff);
}

OperatingPoint fitOperatingPoint(std::span<const PolypSample> samples, std::span<const FoldScore> scores,
                                 std::optional<int> withoutFold) {
    std::vector<RatedSample> boxed;
    std::vector<RatedSample> whole;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (scores[i].fold != withoutFold) {
            (samples[i].box ? boxed : whole).push_back({static_cast<float>(scores[i].logit), samples[i].premalignant});
        }
    }
    // With no images of one kind, the other's calibration is the best there is.
    OperatingPoint point{.boxed = fitLogisticCalibration(boxed.empty() ? whole : boxed),
                         .whole = fitLogisticCalibration(whole.empty() ? boxed : whole)};

    const auto polypRatings = [&](bool boxedOnly) {
        std::vector<JudgedSample> judged;
        for (std::size_t i = 0; i < samples.size(); ++i) {
            if (scores[i].fold != withoutFold && !samples[i].derived && (samples[i].box || !boxedOnly)) {
                judged.push_back(judge(samples[i], scores[i].logit, point));
            }
        }
        std::vector<RatedSample> rated;
        for (const auto& polyp : byPolyp(judged)) {
            rated.push_back(
                {static_cast<float>(voteOf(polyp).probability.value_or(0)), polyp.front().sample->premalignant});
        }
        return rated;
    };
    point.benignCutoff = benignCutoffFor(polypRatings(true));
    point.threshold = harmonicThreshold(polypRatings(false));
    return point;
}

std::vector<JudgedSample> judgeAcrossFolds(std::span<const PolypSample> samples, std::span<const FoldScore> scores) {
    std::map<int, OperatingPoint> points;
    std::vector<JudgedSample> judged;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const int fold = scores[i].fold;
        if (!points.contains(fold)) {
            points[fold] = fitOperatingPoint(samples, scores, fold);
        }
        judged.push_back(judge(samples[i], scores[i].logit, points[fold]));
    }
    return judged;
}

} // namespace enteron
