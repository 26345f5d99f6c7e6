#pragma once

#include <compare>

namespace enteron {

/// Frames count from 0, and both ends belong to the range.
struct FrameRange {
    int first = 0;
    int last = 0;

    [[nodiscard]] int count() const { return last - first + 1; }
    [[nodiscard]] bool contains(int frame) const { return first <= frame && frame <= last; }
    [[nodiscard]] bool overlaps(FrameRange other) const { return first <= other.last && other.first <= last; }
    auto operator<=>(const FrameRange&) const = default;
};

} // namespace enteron
