#include "ui/polyps/polyps_page.h"

#include "ui/common/widgets.h"

#include <QTabBar>

namespace enteron {
namespace {

QWidget* makeHint(const Actions& actions) {
    auto* hint = new QWidget;
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(buttonFor(actions.importStills, PolypsPage::tr("Import stills…"), "primary"));
    buttons->addWidget(buttonFor(actions.importStillFolder, PolypsPage::tr("Import a folder…")));
    buttons->addWidget(buttonFor(actions.captureStills, PolypsPage::tr("Capture from a video…")));
    buttons->addStretch();
    auto* column = makeLayout<QVBoxLayout>(hint, 24, 14);
    column->addStretch(2);
    column->addWidget(plainLabel(PolypsPage::tr("Drop the stills of a colonoscopy here"), "title"), 0,
                      Qt::AlignHCenter);
    column->addWidget(
        plainLabel(PolypsPage::tr("A whole morning's will do: you confirm which belong to one patient."), "quiet"), 0,
        Qt::AlignHCenter);
    column->addLayout(buttons);
    column->addStretch(3);
    return hint;
}

} // namespace

PolypsPage::PolypsPage(Workspace& workspace, const Actions& actions) : m_workspace(workspace), m_actions(actions) {
    auto* corner = new QWidget;
    makeLayout<QHBoxLayout>(corner, 8, 0)->addWidget(buttonFor(actions.importStills, tr("Import stills…"), "link"));
    setCornerWidget(corner);
    m_examinationOrHint->addWidget(makeHint(actions));
    addTab(m_examinationOrHint, tr("Examination"));
    addTab(m_histology, tr("Awaiting histology"));
    addTab(m_audit, tr("Audit"));
    tabBar()->setFocusPolicy(Qt::NoFocus);
    setFocusProxy(m_examinationOrHint);

    connect(this, &QTabWidget::currentChanged, this, [this] {
        setFocusProxy(currentWidget());
        setFocus();
        loadLibraryViews();
    });
    connect(&workspace, &Workspace::studyOpened, this, &PolypsPage::addExamination);
    connect(&workspace, &Workspace::studyClosing, this, [this] { delete std::exchange(m_examination, nullptr); });
    connect(&workspace, &Workspace::worklistChanged, this, &PolypsPage::loadLibraryViews);
    connect(actions.showHistology, &QAction::triggered, this, [this] { setCurrentWidget(m_histology); });
    connect(actions.showAudit, &QAction::triggered, this, [this] { setCurrentWidget(m_audit); });
    connect(actions.hideVotes, &QAction::triggered, &workspace, &Workspace::setVotesHidden);
    connect(&workspace, &Workspace::votesHiddenChanged, actions.hideVotes, &QAction::setChecked);
    connect(m_histology, &HistologyView::polypChosen, this,
            [this](StudyId study, const QString& polyp) { openPolyp(study, polyp, true); });
}

void PolypsPage::openPolyp(StudyId study, const QString& polyp, bool forHistology) {
    m_awaitedPolyp = polyp;
    m_forHistology = forHistology;
    m_workspace.open(study, Workspace::Purpose::Read);
}

void PolypsPage::addExamination() {
    if (OpenStudy& study = *m_workspace.study(); study.study().kind == StudyKind::Colonoscopy) {
        m_examination = new ExaminationView(study, m_actions);
        m_examinationOrHint->setCurrentIndex(m_examinationOrHint->addWidget(m_examination));
        m_examinationOrHint->setFocusProxy(m_examination);
        connect(&m_examination->triage(), &Triage::refused, &m_workspace, &Workspace::notice);
    }
}

void PolypsPage::showExamination() {
    setCurrentWidget(m_examinationOrHint);
    m_examinationOrHint->setFocus();
    if (const QString polyp = std::exchange(m_awaitedPolyp, {}); m_examination != nullptr && !polyp.isEmpty()) {
        m_examination->triage().selectPolyp(polyp);
        if (m_forHistology) {
            m_examination->findChild<CodeBox*>(columnOf(PolypField::Histology))->setFocus();
        }
    }
}

void PolypsPage::showEvent(QShowEvent* event) {
    QTabWidget::showEvent(event);
    loadLibraryViews();
}

void PolypsPage::loadLibraryViews() {
    if (isVisible() && currentWidget() != m_examinationOrHint) {
        m_workspace.loadAllPolyps(this, [this](const std::vector<LibraryPolyp>& polyps) {
            m_histology->showPolyps(polyps);
            m_audit->showPolyps(polyps);
        });
    }
}

} // namespace enteron
