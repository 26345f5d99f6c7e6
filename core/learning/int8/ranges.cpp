#include "learning/int8/ranges.h"

#include <torch/utils.h>

namespace enteron {

void RangeMeter::add(const torch::Tensor& pictures) {
    const torch::NoGradGuard noGradients;
    std::vector<torch::Tensor> maps;
    runChain(m_encoder.chain(), normalised(pictures), 0, [&](const torch::Tensor& map) {
        const torch::Tensor cells = SqueezeExcite::positions(map);
        maps.push_back(torch::stack({cells.abs().amax(1), cells.mean(1)}, 1));
    });
    m_figures.push_back(torch::cat(maps, 2).cpu());
}

torch::Tensor RangeMeter::ranges() const {
    // Not the very largest: one glare would cost all other pictures a bit of precision.
    const torch::Tensor all = torch::cat(m_figures);
    return torch::stack({all.select(1, 0).quantile(0.995, 0), all.select(1, 1).mean(0)});
}

} // namespace enteron
