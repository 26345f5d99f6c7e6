#pragma once

#include "exchange/report_pages.h"

#include <QAbstractScrollArea>

namespace enteron {

/// The report's pages, painted by the code that writes the PDF.
class ReportPreview : public QAbstractScrollArea {
    Q_OBJECT

public:
    ReportPreview();

    void showContent(const ReportContent& content);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QRectF areaOf(int page) const;
    void fitScrollBar();

    std::optional<ReportPages> m_pages;
};

} // namespace enteron
