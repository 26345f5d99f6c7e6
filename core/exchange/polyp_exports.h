#pragma once

#include "exchange/report_content.h"

#include <QJsonArray>

namespace enteron {

/// One row for each polyp: the clinician's fields, then the model's vote.
void writePolypsCsv(const ReportContent& content, QIODevice& out);

/// Each polyp with its images, votes and open strategies.
QJsonArray polypsJson(const ReportContent& content);

} // namespace enteron
