#pragma once

#include "exchange/page_flow.h"
#include "exchange/report_content.h"

namespace enteron {

/// The report laid out on A4 pages, for the PDF and the preview alike.
class ReportPages {
    Q_DECLARE_TR_FUNCTIONS(ReportPages)

public:
    static constexpr QSizeF pageSize{210 * millimetre, 297 * millimetre};

    explicit ReportPages(const ReportContent& content);

    [[nodiscard]] int count() const { return static_cast<int>(m_pages.size()); }
    /// In page dots.
    void paint(QPainter& painter, int page) const;

private:
    Block m_header;
    Blocks m_pages;
};

void writeReportPdf(const ReportContent& content, QIODevice& out);

} // namespace enteron
