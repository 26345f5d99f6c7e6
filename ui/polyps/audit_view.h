#pragma once

#include "study/polyp_audit.h"

#include <QTableWidget>

namespace enteron {

/// The clinician's and the model's calls against histology, beside the PIVI and SODA benchmarks.
class AuditView : public QWidget {
    Q_OBJECT

public:
    AuditView();

    void showPolyps(std::span<const LibraryPolyp> polyps);

private:
    void addPopulation(std::span<const LibraryPolyp> polyps, Population population);

    QTableWidget* m_table;
};

} // namespace enteron
