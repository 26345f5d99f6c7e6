#pragma once

#include "exchange/report_content.h"

namespace enteron {

/// A row for each reported finding, then one for each landmark.
void writeFindingsCsv(const ReportContent& content, QIODevice& out);

struct ListedFindings {
    std::vector<Finding> findings;
    std::vector<Landmark> landmarks;
};

/// For a recording of this length. Rows that name no reader get `reader`. Throws with the line and the cause.
ListedFindings readFindingsCsv(const QString& path, int frameCount, const QString& reader);

} // namespace enteron
