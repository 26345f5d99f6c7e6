#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace enteron {

/// Every capsule model has this class first, so suspicion is 1 − p[normalClass].
constexpr int normalClass = 0;
constexpr std::string_view normalClassName = "normal";

/// The three groups of Vats et al., into which the finer classes roll up.
enum class PathologyGroup : std::uint8_t { Normal, Inflammatory, Vascular };
constexpr std::array<std::string_view, 3> pathologyGroupNames{"normal", "inflammatory", "vascular"};

/// Nothing for a class outside the three groups, such as a polyp.
std::optional<PathologyGroup> pathologyGroupOf(std::string_view className);

/// Summed probability of each group, in the order of PathologyGroup.
std::array<float, 3> rollUp(std::span<const std::string> classes, std::span<const float> probabilities);

} // namespace enteron
