#pragma once

#include "media/frame_source.h"
#include "study/frame_set.h"

namespace enteron {

/// The way through a recording from one distinct picture to the next, leaving out the skipped frames.
struct Route {
    const FrameSource& source;
    const FrameSet& skipped;

    /// The first frame of the next picture that way. Nothing at the end, or if the recording is not known that far.
    [[nodiscard]] std::optional<int> after(int frame, int direction) const {
        const FrameRange picture = source.pictureAt(frame);
        int next = direction > 0 ? picture.last + 1 : picture.first - 1;
        if (const std::optional<FrameRange> gap = skipped.rangeAt(next)) {
            next = direction > 0 ? gap->last + 1 : gap->first - 1;
        }
        if (next < 0 || next >= source.extent().frames) {
            return std::nullopt;
        }
        // The picture may have turned out longer meanwhile.
        const int first = source.pictureAt(next).first;
        return first == picture.first ? after(next, direction) : first;
    }

    /// The frame with up to so many pictures before and after it, ascending.
    [[nodiscard]] std::vector<int> around(int frame, int before, int beyond) const {
        std::vector<int> frames{frame};
        const auto extend = [&](int count, int direction) {
            for (std::optional<int> next; count > 0 && (next = after(frames.back(), direction)); --count) {
                frames.push_back(*next);
            }
        };
        extend(before, -1);
        std::ranges::reverse(frames);
        extend(beyond, 1);
        return frames;
    }
};

} // namespace enteron
