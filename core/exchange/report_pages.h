#pragma once

#include "exchange/page_flow.h"
#include "exchange/report_content.h"

#include <QPagedPaintDevice>

namespace enteron {

/// The report laid out on pages, for the PDF, the printer and the preview alike.
class ReportPages {
    Q_DECLARE_TR_FUNCTIONS(ReportPages)

public:
    explicit ReportPages(const ReportContent& content);

    [[nodiscard]] int count() const { return static_cast<int>(m_pages.size()); }
    [[nodiscard]] QPageSize paper() const { return m_paper; }
    /// In page dots.
    [[nodiscard]] QSizeF pageSize() const { return m_paper.size(QPageSize::Millimeter) * millimetre; }
    void paint(QPainter& painter, int page) const;
    /// Those pages that the device's page ranges ask for. False if it cannot be painted on.
    bool printOn(QPagedPaintDevice& device) const;

private:
    [[nodiscard]] qreal bodyWidth() const;
    [[nodiscard]] qreal footerTop() const;
    [[nodiscard]] Block twoSided(const QString& left, const QString& right, const TextStyle& style) const;

    QPageSize m_paper;
    Block m_header;
    Blocks m_pages;
};

QByteArray reportPdf(const ReportContent& content);

} // namespace enteron
