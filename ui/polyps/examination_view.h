#pragma once

#include "ui/actions.h"
#include "ui/polyps/polyp_panel.h"
#include "ui/polyps/still_view.h"

namespace enteron {

/// Where one colonoscopy's polyps are triaged. It lives as long as that study is open, and carries out the Polyps menu.
class ExaminationView : public QWidget {
    Q_OBJECT

public:
    ExaminationView(OpenStudy& study, const Actions& actions);
    ~ExaminationView() override;

    Triage& triage() { return m_triage; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeImageBar();
    void connectActions();

    const Actions& m_actions;
    Triage m_triage;
    StillView* m_view;
    PolypPanel* m_panel;
};

} // namespace enteron
