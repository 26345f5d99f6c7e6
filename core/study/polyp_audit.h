#pragma once

#include "study/polyp_scores.h"
#include "study/study.h"

namespace enteron {

/// A polyp anywhere in the library.
struct LibraryPolyp {
    StudyId study = 0;
    Patient patient;
    QDate date;
    Polyp polyp;
    PolypAssessment assessment;
    /// Another polyp of its examination has the same jar, so a diagnosis cannot be tied to it.
    bool sharesJar = false;
};

struct Proportion {
    int hits = 0;
    int total = 0;

    [[nodiscard]] std::optional<double> value() const;
    /// Wilson's 95% interval; from 0 to 1 without data.
    [[nodiscard]] std::pair<double, double> interval() const;
};

enum class Caller : std::uint8_t { Clinician, Model };
/// Polyps of at most 5 mm: in the rectum and sigmoid, or anywhere.
enum class Population : std::uint8_t { LeaveInPlace, ResectAndDiscard };

/// Every polyp of the population is in exactly one of: trainedOn, uncertain, unverified, or the proportions.
struct AuditResult {
    int polyps = 0;
    /// For the model only.
    int trainedOn = 0;
    /// No high-confidence call by the clinician, or no sure vote by the model.
    int uncertain = 0;
    /// Called, but without histology of its own.
    int unverified = 0;
    Proportion sensitivity;
    Proportion specificity;
    Proportion negativePredictiveValue;
};

AuditResult audit(std::span<const LibraryPolyp> polyps, Caller caller, Population population);

enum class Standing : std::uint8_t { NoData, Met, NotMet, Undecided };

/// Met or not only if the whole interval says so.
Standing standingOf(const Proportion& proportion, double target);

} // namespace enteron
