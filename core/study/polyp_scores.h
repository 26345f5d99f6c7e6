#pragma once

#include "study/polyp_vote.h"
#include "study/reading.h"
#include "study/scores.h"

#include <map>

namespace enteron {

/// Stored as numbers: never reorder.
enum class StillQuality : std::uint8_t { Good, TooDark, Blurred, NotEndoscopic, Unreadable };

/// Why an image does not vote; empty for a good one.
QString reasonOf(StillQuality quality);

/// What a model made of one picture with one box, or with none.
struct ImageScore {
    StillQuality quality = StillQuality::Good;
    /// Calibrated; only a good image has one.
    double probability = 0;
    /// The part of the picture that the evidence covers, in fractions.
    QRectF region;
    /// Row by row, from 0 to 1.
    std::vector<float> evidence;
    int evidenceColumns = 0;
    std::vector<float> feature;
    bool trainedOn = false;
};

/// Changes with the still and the box, which are all that a score depends on.
QString scoreKeyOf(const PolypImage& image);

/// A polyp's votes as they stand.
struct PolypAssessment {
    /// The clinician has chosen not to see the vote before calling. Then, and while pending, there is no vote here.
    bool hidden = false;
    /// An image has not been scored yet.
    bool pending = false;
    PolypVote vote;
    /// By light mode's code.
    std::map<QString, PolypVote> byMode;
    bool trainedOn = false;

    /// "Premalignant 0.93", or why there is no vote.
    [[nodiscard]] QString text() const;
};

/// One model's scores for an examination's images.
struct PolypScores {
    /// Its threshold is the cut-off for "benign". Its hash is empty until a model has run.
    ModelIdentity model;
    std::map<QString, ImageScore> byKey;
    /// Since when votes are hidden until the clinician has called; invalid if they are not.
    QDateTime hiddenSince;

    /// Null if it has not been scored.
    [[nodiscard]] const ImageScore* of(const PolypImage& image) const;
    /// Nothing if the image does not vote.
    [[nodiscard]] std::optional<ImageVote> voteOf(const PolypImage& image) const;
    [[nodiscard]] bool hides(const Polyp& polyp) const {
        return hiddenSince.isValid() && !polyp.voteWasVisible && !polyp.callFrozen;
    }
    /// Its vote has been hidden for as long as the polyp has existed.
    [[nodiscard]] bool alwaysHid(const Polyp& polyp) const { return hides(polyp) && hiddenSince <= polyp.createdAt; }
    [[nodiscard]] PolypAssessment assess(const Reading& reading, const Polyp& polyp) const;
};

/// What a polyp needs from the clinician, most pressing first.
enum class Attention : std::uint8_t {
    HistologyDisagrees,
    ActionNotOpen,
    ModelDisagrees,
    UncertainAndUncalled,
    Uncalled,
    Incomplete,
    None
};

Attention attentionOf(const Polyp& polyp, const PolypAssessment& assessment, std::optional<bool> highRisk);
QString textOf(Attention attention);

} // namespace enteron
