#pragma once

#include "exchange/report_content.h"

namespace enteron {

/// A row for each reported finding, then one for each landmark.
void writeFindingsCsv(const ReportContent& content, QIODevice& out);

/// For a recording of this length. Throws with the line and the cause.
Reading readFindingsCsv(const QString& path, int frameCount);

} // namespace enteron
