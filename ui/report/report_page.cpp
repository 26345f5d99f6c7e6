#include "ui/report/report_page.h"

#include "ui/common/details_form.h"
#include "ui/common/widgets.h"

#include <QTabWidget>

namespace enteron {

ReportPage::ReportPage(Workspace& workspace, const Actions& actions)
    : m_workspace(workspace), m_state(wrappingLabel({}, "quiet")) {
    OpenStudy& study = *workspace.study();
    auto* text = new DetailsForm(study);
    text->addPatientFields();
    text->addReportFields();
    auto* tabs = new QTabWidget;
    tabs->addTab(sidePanelOf(text), tr("Patient and indi&cation"));
    if (study.study().kind == StudyKind::Capsule) {
        auto* scores = new DetailsForm(study);
        scores->addScoreForms();
        tabs->addTab(sidePanelOf(scores), tr("&Scores"));
    }
    connect(tabs, &QTabWidget::currentChanged, this, [tabs] {
        const QList<QWidget*> fields = tabs->currentWidget()->findChild<DetailsForm*>()->findChildren<QWidget*>();
        (*std::ranges::find_if(fields, [](const QWidget* field) {
            return field->focusPolicy() != Qt::NoFocus;
        }))->setFocus();
    });
    auto* grid = makeLayout<QGridLayout>(this, 0, 0);
    grid->addWidget(m_preview, 0, 0, 2, 1);
    grid->addWidget(tabs, 0, 1);
    grid->addWidget(makeFooter(actions), 1, 1);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(0, 1);
    setFocusProxy(findChild<QWidget*>("conclusion"));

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

QWidget* ReportPage::makeFooter(const Actions& actions) {
    auto* conclusion = new DetailsForm(*m_workspace.study());
    conclusion->addConclusion();
    m_state->setObjectName("reportState");
    auto* buttons = makeLayout<QHBoxLayout>(nullptr, 0, 6);
    buttons->addWidget(buttonFor(actions.draftSummary, tr("Draft")));
    buttons->addWidget(buttonFor(actions.sign, tr("Sign…"), "primary"), 1);
    buttons->addWidget(menuButton(tr("Export"), actions.exports + QList{actions.sendToPacs, actions.print}));
    buttons->addWidget(menuButton(tr("More"), {actions.compareReaders, actions.showHistory, actions.editLetterhead}));
    auto* footer = new QFrame;
    footer->setObjectName("panelFooter");
    footer->setFixedWidth(360);
    auto* column = makeLayout<QVBoxLayout>(footer, 12, 8);
    column->addWidget(conclusion);
    column->addLayout(buttons);
    column->addWidget(m_state);
    return footer;
}

void ReportPage::showEvent(QShowEvent* /*event*/) {
    // The preview states how much has been read, so that is stored first.
    Q_EMIT m_workspace.study()->flushRequested();
    m_workspace.study()->reload();
}

void ReportPage::reload() {
    const Study& study = m_workspace.study()->study();
    QString state = tr("Draft, not signed.");
    if (study.signedVersion > 0) {
        state = (study.amended ? tr("Draft amendment. Version %1 is kept as signed.")
                               : tr("Signed as version %1. A change makes an amendment."))
                    .arg(study.signedVersion);
    }
    m_state->setText(state);
    if (!isVisible() || ++m_reloadsWanted > 1) {
        return;
    }
    m_workspace.errands().ask(
        this, [id = study.id](Library& library) { return loadReportContent(library, id); },
        [this](const ReportContent& content) {
            m_preview->showContent(content);
            if (std::exchange(m_reloadsWanted, 0) > 1) {
                reload();
            }
        },
        [this](const QString& message) {
            m_reloadsWanted = 0;
            Q_EMIT m_workspace.problem(message);
        });
}

} // namespace enteron
