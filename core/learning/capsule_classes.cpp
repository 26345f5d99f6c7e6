#include "learning/capsule_classes.h"

namespace enteron {

std::optional<PathologyGroup> pathologyGroupOf(std::string_view className) {
    if (className == normalClassName) {
        return PathologyGroup::Normal;
    }
    if (className == "inflammatory" || className == "erosion" || className == "erythema" || className == "ulcer") {
        return PathologyGroup::Inflammatory;
    }
    if (className == "vascular" || className == "angioectasia") {
        return PathologyGroup::Vascular;
    }
    return std::nullopt;
}

std::array<float, 3> rollUp(std::span<const std::string> classes, std::span<const float> probabilities) {
    std::array<float, 3> sums{};
    for (std::size_t i = 0; i < classes.size(); ++i) {
        if (const auto group = pathologyGroupOf(classes[i])) {
            sums.at(static_cast<std::size_t>(*group)) += probabilities[i];
        }
    }
    return sums;
}

} // namespace enteron
