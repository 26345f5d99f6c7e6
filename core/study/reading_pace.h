#pragma once

#include <algorithm>

namespace enteron {

/// The usual advice, in pictures a second.
constexpr int advisedSpeed(int picturesOnScreen) {
    return picturesOnScreen > 1 ? 20 : 10;
}

/// In adaptive reading, how many times as long as usual a picture stays. `change` is its mean difference from the one
/// before, in 8-bit levels; a capsule that moves gives about 10.
constexpr double adaptiveStay(double change, double suspicion, bool isSuspicious) {
    const double stay = std::clamp(change / 10, 1.0 / 3, 1.0) + suspicion;
    // A little faster than usual would save nothing, and still pass for the advised speed.
    const double clearStay = stay > 0.7 ? std::max(stay, 1.0) : stay;
    return isSuspicious ? 3 : clearStay;
}

} // namespace enteron
