#pragma once

#include <span>
#include <vector>

namespace enteron {

/// A row of numbers for each item.
struct Matrix {
    std::size_t columns = 1;
    std::vector<float> values;

    [[nodiscard]] std::size_t rows() const { return values.size() / columns; }
    [[nodiscard]] std::span<const float> row(std::size_t index) const {
        return std::span(values).subspan(index * columns, columns);
    }
    std::span<float> row(std::size_t index) { return std::span(values).subspan(index * columns, columns); }

    [[nodiscard]] Matrix withRows(std::span<const int> indices) const {
        Matrix chosen{columns};
        chosen.values.reserve(indices.size() * columns);
        for (const int index : indices) {
            chosen.values.append_range(row(index));
        }
        return chosen;
    }

    /// At most `count` rows, evenly spaced.
    [[nodiscard]] Matrix sample(std::size_t count) const {
        std::vector<int> indices(std::min(count, rows()));
        for (std::size_t i = 0; i < indices.size(); ++i) {
            indices[i] = static_cast<int>(i * rows() / indices.size());
        }
        return withRows(indices);
    }

    bool operator==(const Matrix&) const = default;
};

} // namespace enteron
