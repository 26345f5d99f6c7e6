#pragma once

#include "learning/device.h"
#include "learning/polyp_card.h"

#include <memory>

namespace enteron {

class DCaps;
class GpuFailover;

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
    /// Auto runs the paper's network with bfloat16 convolutions on a processor that has them.
    PolypScorer(const std::filesystem::path& modelFile, Device device, Precision precision = Precision::Auto);

    [[nodiscard]] const PolypCard& card() const { return m_card; }
    /// The CPU once the GPU has failed.
    [[nodiscard]] Device device() const;

    /// The mean over the picture's four flips, since a polyp has no right way up.
    [[nodiscard]] PolypScore score(std::span<const std::uint8_t> picture) const;

private:
    PolypCard m_card;
    Precision m_precision;
    std::shared_ptr<GpuFailover> m_failover;
    std::shared_ptr<DCaps> m_onCpu;
    std::shared_ptr<DCaps> m_onGpu;
};

} // namespace enteron
