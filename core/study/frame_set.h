#pragma once

#include "study/frame_range.h"

#include <QString>

#include <optional>
#include <vector>

namespace enteron {

/// Any frames of a recording, kept as runs.
class FrameSet {
public:
    FrameSet() = default;
    /// In any order, and they may overlap. Empty ones are dropped.
    explicit FrameSet(std::vector<FrameRange> ranges);

    /// Ascending, with a gap between any two.
    [[nodiscard]] const std::vector<FrameRange>& ranges() const { return m_ranges; }
    [[nodiscard]] bool isEmpty() const { return m_ranges.empty(); }
    [[nodiscard]] int count() const;
    [[nodiscard]] std::optional<FrameRange> rangeAt(int frame) const;
    [[nodiscard]] bool contains(int frame) const { return rangeAt(frame).has_value(); }

    [[nodiscard]] FrameSet united(const FrameSet& other) const;
    [[nodiscard]] FrameSet without(const FrameSet& other) const;
    /// The frames of a recording of this length that are not in the set.
    [[nodiscard]] FrameSet restOf(int frameCount) const { return FrameSet({{0, frameCount - 1}}).without(*this); }

    /// "0-5,9-9,12-20".
    [[nodiscard]] QString toText() const;
    static FrameSet fromText(const QString& text);

    bool operator==(const FrameSet&) const = default;

private:
    std::vector<FrameRange> m_ranges;
};

} // namespace enteron
