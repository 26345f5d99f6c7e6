#pragma once

#include "study/polyp_audit.h"

#include <QTableWidget>

namespace enteron {

/// The library's polyps that await histology, by examination and jar, and after them those that it disagreed with.
class HistologyView : public QWidget {
    Q_OBJECT

public:
    HistologyView();

    void showPolyps(std::vector<LibraryPolyp> polyps);

Q_SIGNALS:
    /// To enter the result beside the polyp's pictures and its patient's name.
    void polypChosen(StudyId study, const QString& polypId);

private:
    QTableWidget* m_table;
    std::vector<LibraryPolyp> m_listed;
};

} // namespace enteron
