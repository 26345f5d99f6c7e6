#pragma once

#include <QString>

#include <optional>
#include <span>

namespace enteron {

/// One image's calibrated probability of "premalignant".
struct ImageVote {
    double probability = 0;
    bool boxed = false;

    /// Its confidence: 0 at a probability of one half, and 1 at either end.
    [[nodiscard]] double weight() const { return std::abs(2 * probability - 1); }
    [[nodiscard]] bool saysPremalignant() const { return probability >= 0.5; }
};

enum class ModelCall : std::uint8_t { Uncertain, Benign, Premalignant };

/// Why a vote that leans to benign is not called so.
enum class Doubt : std::uint8_t { None, NoVotes, NoBox, ImagesDisagree, NotLowEnough };

struct PolypVote {
    int images = 0;
    /// Nothing if no image votes.
    std::optional<double> probability;
    ModelCall call = ModelCall::Uncertain;
    Doubt doubt = Doubt::NoVotes;
};

/// The mean weighted by confidence. "Benign" needs a boxed image, no image that says premalignant, and a mean below
/// the cut-off.
PolypVote combineVotes(std::span<const ImageVote> votes, double benignCutoff);

QString codeOf(ModelCall call);
QString nameOf(ModelCall call);
/// Empty for Doubt::None.
QString explanationOf(Doubt doubt);
QString cancerNotice();

} // namespace enteron
