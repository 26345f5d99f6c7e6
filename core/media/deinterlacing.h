#pragma once

#include <opencv2/core.hpp>

namespace enteron {

/// Where the two fields of an RGB picture disagree, fills the later one's rows from the earlier one's. Elsewhere
/// nothing changes, so a capsule's still pictures in an interlaced file keep all their detail.
void removeCombing(cv::Mat& rgb, bool topFieldFirst);

} // namespace enteron
