#pragma once

#include "exchange/page_flow.h"
#include "exchange/report_content.h"

namespace enteron {

constexpr QColor reportInk(0x1c, 0x20, 0x24);
constexpr QColor reportGrey(0x62, 0x6a, 0x72);

/// What the report says, from its title to the model's notice.
Blocks reportBody(const ReportContent& content, qreal width);

Block rule(qreal width);

} // namespace enteron
