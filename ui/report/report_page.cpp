#include "ui/report/report_page.h"

#include "ui/common/details_form.h"
#include "ui/common/widgets.h"

namespace enteron {

ReportPage::ReportPage(Workspace& workspace, const Actions& actions) : m_workspace(workspace) {
    OpenStudy& study = *workspace.study();
    auto* form = new DetailsForm(study);
    form->addPatientFields();
    form->addReportFields();

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(buttonFor(actions.exportPdf, tr("Export PDF…"), "primary"), 1);
    buttons->addWidget(buttonFor(actions.exportCsv, tr("CSV…")));
    buttons->addWidget(buttonFor(actions.exportJson, tr("JSON…")));
    auto* row = makeLayout<QHBoxLayout>(this, 0, 0);
    row->addWidget(m_preview, 1);
    row->addWidget(sidePanelOf(form, buttons));
    setFocusProxy(form->findChild<QWidget*>("conclusion"));

    m_analysisDelay.setSingleShot(true);
    m_analysisDelay.setInterval(2000);
    connect(&m_analysisDelay, &QTimer::timeout, this, &ReportPage::reload);
    connect(&study, &OpenStudy::trackChanged, this, [this] {
        if (!m_analysisDelay.isActive()) {
            m_analysisDelay.start();
        }
    });
    connect(&study, &OpenStudy::polypScoresChanged, this, &ReportPage::reload);
    connect(&study, &OpenStudy::readingChanged, this, &ReportPage::reload);
}

void ReportPage::showEvent(QShowEvent* /*event*/) {
    reload();
}

void ReportPage::reload() {
    if (isVisible()) {
        m_workspace.loadReport(this, [this](const ReportContent& content) { m_preview->showContent(content); });
    }
}

} // namespace enteron
