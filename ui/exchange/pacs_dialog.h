#pragma once

#include "ui/exchange/pacs_link.h"

#include <QDialog>

class QTableWidget;

namespace enteron {

/// Searches the PACS, and retrieves what the user picks.
class PacsDialog : public QDialog {
    Q_OBJECT

public:
    PacsDialog(PacsLink& link, QAction* setUp, QWidget* parent);

private:
    void showStudies(const std::vector<PacsStudy>& studies);
    void retrieveCurrent();

    PacsLink& m_link;
    QTableWidget* m_table;
    std::vector<PacsStudy> m_studies;
};

} // namespace enteron
