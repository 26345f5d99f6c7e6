#pragma once

#include "media/decoded_frame.h"

namespace enteron {

/// Whether two frames show one picture: no small region of them differs by more than codec noise.
bool isRepeatOf(const DecodedFrame& original, const DecodedFrame& frame);

} // namespace enteron
