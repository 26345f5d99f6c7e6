#include "study/polyp_audit.h"

namespace enteron {
namespace {

bool belongs(const Polyp& polyp, Population population) {
    const bool isRectosigmoid = polyp[PolypField::Segment] == "rectum" || polyp[PolypField::Segment] == "sigmoid";
    return polyp.sizeMm().value_or(99) <= 5 && (isRectosigmoid || population == Population::ResectAndDiscard);
}

std::optional<bool> sureCall(const LibraryPolyp& entry, Caller caller) {
    if (caller == Caller::Clinician) {
        return entry.polyp[PolypField::Confidence] == "high" ? entry.polyp.calledPremalignant() : std::nullopt;
    }
    const ModelCall call = entry.assessment.vote.call;
    return call == ModelCall::Uncertain ? std::nullopt : std::optional(call == ModelCall::Premalignant);
}

void count(Proportion& proportion, bool hit) {
    proportion.hits += hit ? 1 : 0;
    ++proportion.total;
}

} // namespace

std::optional<double> Proportion::value() const {
    return total > 0 ? std::optional(static_cast<double>(hits) / total) : std::nullopt;
}

std::pair<double, double> Proportion::interval() const {
    constexpr double z = 1.959964;
    const double centre = (hits + z * z / 2) / (total + z * z);
    const double spread = total > 0 ? static_cast<double>(hits) * (total - hits) / total : 0;
    const double half = z * std::sqrt(spread + z * z / 4) / (total + z * z);
    return {std::max(0.0, centre - half), std::min(1.0, centre + half)};
}

AuditResult audit(std::span<const LibraryPolyp> polyps, Caller caller, Population population) {
    AuditResult result;
    for (const LibraryPolyp& entry : polyps) {
        if (!belongs(entry.polyp, population)) {
            continue;
        }
        ++result.polyps;
        const std::optional<bool> called = sureCall(entry, caller);
        const std::optional<bool> proven = entry.sharesJar ? std::nullopt : entry.polyp.provenPremalignant();
        if (caller == Caller::Model && entry.assessment.trainedOn) {
            ++result.trainedOn;
        } else if (!called) {
            ++result.uncertain;
        } else if (!proven) {
            ++result.unverified;
        } else {
            count(*proven ? result.sensitivity : result.specificity, called == proven);
            if (!*called) {
                count(result.negativePredictiveValue, !*proven);
            }
        }
    }
    return result;
}

Standing standingOf(const Proportion& proportion, double target) {
    const auto [low, high] = proportion.interval();
    if (proportion.total == 0) {
        return Standing::NoData;
    }
    if (low >= target) {
        return Standing::Met;
    }
    return high < target ? Standing::NotMet : Standing::Undecided;
}

} // namespace enteron
