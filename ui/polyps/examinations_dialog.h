#pragma once

#include "study/examinations.h"

#include <QCheckBox>
#include <QDialog>
#include <QTreeWidget>

namespace enteron {

/// Shows how stills would be divided among patients' examinations, for the user to correct and confirm.
class ExaminationsDialog : public QDialog {
    Q_OBJECT

public:
    /// `openPatient` names the open colonoscopy, to which a single examination can be added; empty if there is none.
    ExaminationsDialog(std::vector<ProposedExamination> proposal, const QString& openPatient, QWidget* parent);

    [[nodiscard]] const std::vector<ProposedExamination>& examinations() const { return m_examinations; }
    [[nodiscard]] bool addsToOpenExamination() const { return m_addToOpen->isEnabled() && m_addToOpen->isChecked(); }

private:
    void showProposal();
    void splitAtCurrent();
    void joinWithPrevious();

    std::vector<ProposedExamination> m_examinations;
    QTreeWidget* m_tree = new QTreeWidget;
    QCheckBox* m_addToOpen = new QCheckBox;
    bool m_hasOpenExamination;
};

} // namespace enteron
