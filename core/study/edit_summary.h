#pragma once

#include "study/reading.h"

namespace enteron {

/// What an edit did, in a line, from the parts that it took away and those that it put in their place.
QString summariseEdit(const Reading& before, const Reading& after);

} // namespace enteron
