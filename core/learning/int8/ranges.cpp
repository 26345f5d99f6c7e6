#include "learning/int8/ranges.h"

#include <torch/utils.h>

namespace enteron {

void RangeMeter::add(const torch::Tensor& pictures) {
    const torch::NoGradGuard noGradients;
    std::vector<torch::Tensor> maps;
    runChain(m_encoder.chain(), normalised(pictures), 0,
             [&](const torch::Tensor& map) { maps.push_back(SqueezeExcite::positions(map).abs().amax(1)); });
    m_largest.push_back(torch::cat(maps, 1).cpu());
}

torch::Tensor RangeMeter::ranges() const {
    // Not the very largest: one glare would cost all other pictures a bit of precision.
    return torch::cat(m_largest).quantile(0.995, 0);
}

} // namespace enteron
