#include "learning/tensor/layer.h"

namespace enteron {

torch::Tensor runChain(std::span<const Layer> chain, torch::Tensor map, double skipChance, const MapObserver& observe) {
    torch::Tensor shortcut;
    for (const auto& [unit, gate, opensShortcut, closesShortcut, isEarly] : chain) {
        shortcut = opensShortcut ? map : shortcut;
        if (closesShortcut && skipChance > 0 && !isEarly) {
            const torch::Tensor kept = torch::ones({map.size(0), 1, 1, 1}, shortcut.options());
            map = torch::addcmul(shortcut, (*unit)(map), torch::dropout(kept, skipChance, true));
        } else {
            map = (*unit)(map, closesShortcut ? shortcut : torch::Tensor());
        }
        if (observe) {
            observe(map);
        }
        if (gate) {
            map = (*gate)(map);
            if (observe) {
                observe(map);
            }
        }
    }
    return map;
}

} // namespace enteron
