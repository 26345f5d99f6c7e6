#include "ui/reader/reader_page.h"

#include "ui/common/widgets.h"
#include "ui/reader/filmstrip.h"
#include "ui/reader/timeline_view.h"
#include "ui/reader/transport_bar.h"

#include <QTabBar>

namespace enteron {

ReaderPage::ReaderPage(OpenStudy& study, const Actions& actions)
    : m_study(study), m_player(study), m_annotator(study, m_player),
      m_view(new FrameView(study, m_player, m_annotator)),
      m_suggestions(new SuggestionPanel(study, m_player, m_annotator, actions)),
      m_findings(new FindingPanel(study, m_player, m_annotator, actions)) {
    m_tabs->addTab(m_suggestions, {});
    m_tabs->addTab(m_findings, {});
    m_tabs->setFocusPolicy(Qt::NoFocus);
    m_tabs->tabBar()->setFocusPolicy(Qt::NoFocus);
    auto* side = new QFrame;
    side->setObjectName("sidePanel");
    side->setFixedWidth(340);
    side->setContentsMargins(1, 0, 0, 0);
    makeLayout<QVBoxLayout>(side, 0, 0)->addWidget(m_tabs);

    auto* grid = makeLayout<QGridLayout>(this, 0, 0);
    grid->addWidget(m_view, 0, 0);
    grid->addWidget(new TransportBar(study, m_player, actions), 1, 0);
    grid->addWidget(side, 0, 1, 2, 1);
    grid->addWidget(new Filmstrip(study, m_player), 2, 0, 1, 2);
    grid->addWidget(new TimelineView(study, m_player), 3, 0, 1, 2);
    grid->setRowStretch(0, 1);
    setFocusProxy(m_view);

    connectActions(actions);
    connect(&m_annotator, &Annotator::refused, this, &ReaderPage::notice);
    connect(&m_annotator, &Annotator::selectionChanged, this, [this] {
        if (!m_annotator.selectedId().isEmpty()) {
            m_tabs->setCurrentWidget(m_findings);
        }
    });
    // Keys never act on a finding whose editor is out of sight.
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        if (m_tabs->currentWidget() != m_findings) {
            m_annotator.select({});
        }
        m_view->setFocus();
    });
    connect(&study, &OpenStudy::readingChanged, this, &ReaderPage::showCounts);
    connect(&study, &OpenStudy::trackChanged, this, &ReaderPage::showCounts);
    showCounts();
}

ReaderPage::~ReaderPage() {
    // The children refer to the player and the annotator, so they go first.
    m_tabs->disconnect(this);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void ReaderPage::connectActions(const Actions& actions) {
    const auto on = [this](const QAction* action, auto work) { connect(action, &QAction::triggered, this, work); };
    const auto onFinding = [&](const QAction* action, auto* target, auto work) {
        on(action, [this, target, work] {
            if (revealFinding()) {
                std::invoke(work, target);
            }
        });
    };
    const auto decide = [this](Verdict verdict) {
        m_tabs->setCurrentWidget(m_suggestions);
        m_suggestions->decide(verdict);
    };
    on(actions.nextItem, [this] { currentList()->chooseRelative(1); });
    on(actions.previousItem, [this] { currentList()->chooseRelative(-1); });
    on(actions.switchList, [this] { m_tabs->setCurrentIndex(1 - m_tabs->currentIndex()); });
    on(actions.accept, [decide] { decide(Verdict::Accepted); });
    on(actions.reject, [decide] { decide(Verdict::Rejected); });
    on(actions.addFinding, [this] { m_annotator.addFinding(); });
    on(actions.startHere, [this] { m_annotator.startHere(); });
    on(actions.endHere, [this] { m_annotator.endHere(); });
    onFinding(actions.chooseLabel, m_findings, &FindingPanel::chooseLabel);
    onFinding(actions.writeNote, m_findings, &FindingPanel::writeNote);
    onFinding(actions.useAsKeyImage, &m_annotator, &Annotator::useAsKeyImage);
    onFinding(actions.removeBoxes, &m_annotator, &Annotator::removeBoxes);
    onFinding(actions.deleteFinding, &m_annotator, &Annotator::deleteSelected);
    // The first Escape leaves the note, and the second the finding.
    on(actions.deselect, [this] {
        if (focusWidget() == m_view) {
            m_annotator.select({});
        }
        m_view->setFocus();
    });
}

bool ReaderPage::revealFinding() {
    m_player.pause();
    if (m_annotator.hasSelection()) {
        return true;
    }
    for (const Finding& finding : m_study.reading().findings) {
        if (finding.frames.contains(m_player.frame().value_or(-1))) {
            m_annotator.select(finding.id);
            return true;
        }
    }
    Q_EMIT notice(tr("No finding is selected. Press F for a new one on this frame."));
    return false;
}

CardList* ReaderPage::currentList() const {
    return m_tabs->currentWidget() == m_findings ? m_findings->list() : m_suggestions->list();
}

void ReaderPage::showCounts() {
    m_tabs->setTabText(0, tr("Suggestions (%1)").arg(countText(std::ssize(m_study.suggestions()))));
    m_tabs->setTabText(1, tr("Findings (%1)").arg(countText(std::ssize(m_study.reading().findings))));
}

void ReaderPage::showEvent(QShowEvent* /*event*/) {
    m_study.openRecording();
}

void ReaderPage::hideEvent(QHideEvent* /*event*/) {
    m_player.pause();
}

} // namespace enteron
