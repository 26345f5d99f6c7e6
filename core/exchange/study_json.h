#pragma once

#include "exchange/report_content.h"

#include <QJsonObject>

namespace enteron {

QJsonObject studyJson(const ReportContent& content);

/// What such a capsule study says of its reading. A finding needs no more than its label and first frame.
Reading readingInStudyJson(const QJsonObject& json);

} // namespace enteron
