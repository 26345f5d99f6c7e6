#pragma once

#include <algorithm>

namespace enteron {

/// Mucosa is red to olive or teal in every light mode: never mostly grey, blue or leaf-green.
struct ColourCounts {
    static constexpr int darkestLevel = 30;

    int lit = 0;
    /// These two are of the lit pixels.
    int grey = 0;
    int foreign = 0;

    void add(int red, int green, int blue) {
        if (const auto [lowest, highest] = std::minmax({red, green, blue}); highest > darkestLevel) {
            ++lit;
            grey += highest - lowest < 8 ? 1 : 0;
            foreign += blue > std::max(red, green) + 12 || (green > red + 25 && green > blue + 35) ? 1 : 0;
        }
    }
};

} // namespace enteron
