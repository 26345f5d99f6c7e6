#pragma once

#include "ui/common/autosave_field.h"
#include "ui/polyps/code_box.h"
#include "ui/polyps/triage.h"

#include <QGridLayout>
#include <QLabel>

namespace enteron {

/// The selected polyp: the model's vote, and apart from it what the clinician records and the strategies that leaves.
class PolypPanel : public QWidget {
    Q_OBJECT

public:
    explicit PolypPanel(Triage& triage);

    void focusForm();

private:
    QWidget* makeEditor(PolypField field);
    void addRow(const std::vector<PolypField>& fields);
    void showPolyp();
    void showVote(const Polyp& polyp, const PolypAssessment& assessment);

    Triage& m_triage;
    QLabel* m_title;
    QLabel* m_vote;
    QLabel* m_voteDetail;
    QLabel* m_strategies;
    QLabel* m_warning;
    QWidget* m_form = new QWidget;
    QGridLayout* m_grid;
    std::map<PolypField, CodeBox*> m_boxes;
    std::map<PolypField, AutosaveField*> m_texts;
};

} // namespace enteron
