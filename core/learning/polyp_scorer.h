#pragma once

#include "learning/device.h"
#include "learning/polyp_card.h"

#include <memory>

namespace enteron {

class DCaps;

struct PolypScore {
    /// Of the output capsule's length. The card's calibration turns it into a probability.
    double logit = 0;
    /// Row by row over the input: how far each place's capsule points the way of the pooled one, from 0 to 1.
    std::vector<float> evidence;
    int evidenceColumns = 0;
    /// At most 128 values.
    std::vector<float> feature;
};

/// A polyp model, frozen for inference.
class PolypScorer {
public:
    PolypScorer(const std::filesystem::path& modelFile, Device device);

    [[nodiscard]] const PolypCard& card() const { return m_card; }

    /// The mean over the picture's four flips, since a polyp has no right way up.
    [[nodiscard]] PolypScore score(std::span<const std::uint8_t> picture) const;

private:
    PolypCard m_card;
    Device m_device;
    std::shared_ptr<DCaps> m_network;
};

} // namespace enteron
