#pragma once

#include "study/comparison.h"
#include "ui/workspace/workspace.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QTableWidget>

namespace enteron {

/// Two readers' findings in the open study, lesion by lesion, with their agreement, to be settled for the report.
class ComparisonDialog : public QDialog {
    Q_OBJECT

public:
    /// At least two readers.
    ComparisonDialog(Workspace& workspace, const QStringList& readers, QWidget* parent);

Q_SIGNALS:
    void frameChosen(int frame);

private:
    QLayout* makeButtons();
    void compare();
    void showLesions();
    void showAgreement(const std::vector<std::vector<ComparedLesion>>& studies);
    void showPictures();
    [[nodiscard]] const ComparedLesion* current() const;
    void settleCurrent(bool keepsFirst, bool keepsSecond);
    void settleAgreements();

    Workspace& m_workspace;
    OpenStudy& m_study;
    std::array<QComboBox*, 2> m_readers{new QComboBox, new QComboBox};
    std::array<QLabel*, 2> m_pictures{new QLabel, new QLabel};
    std::vector<ComparedLesion> m_lesions;
    QTableWidget* m_table;
    QTableWidget* m_kappas;
};

} // namespace enteron
