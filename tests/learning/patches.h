#pragma once

#include "learning/samples.h"

#include <cmath>
#include <random>

namespace enteron::test {

/// Noisy mucosa, with a pale patch on every other picture.
class Patches final : public Samples {
public:
    Patches(int count, unsigned seed) : m_seed(seed) {
        for (int i = 0; i < count; ++i) {
            m_labels.push_back({.classes = {i % 2}, .group = std::to_string(i)});
        }
    }

    [[nodiscard]] const std::vector<SampleLabel>& labels() const override { return m_labels; }

    [[nodiscard]] LesionBox load(std::size_t index, InputSize size, std::span<std::uint8_t> rgb) const override {
        const int side = size.width;
        std::minstd_rand random(m_seed + index);
        for (std::size_t i = 0; i < rgb.size(); ++i) {
            const auto x = static_cast<int>(i / 3 % side);
            const auto y = static_cast<int>(i / 3 / side);
            const bool inPatch = index % 2 == 1 && std::hypot(x - side / 2, y - side / 2) < side / 3.0;
            rgb[i] = static_cast<std::uint8_t>((inPatch ? 210 : 150 - 45 * (i % 3)) + random() % 30);
        }
        return index % 2 == 1 ? LesionBox{0.17F, 0.17F, 0.66F, 0.66F} : LesionBox();
    }

private:
    std::vector<SampleLabel> m_labels;
    unsigned m_seed;
};

} // namespace enteron::test
