#pragma once

#include "exchange/report_content.h"

namespace enteron {

/// All that the report says, with its computed values. What is unknown is null.
void writeStudyJson(const ReportContent& content, QIODevice& out);

} // namespace enteron
