#include "ui/reader/reader_page.h"

#include "analysis/installed_models.h"
#include "exchange/finding_media.h"
#include "ui/common/widgets.h"
#include "ui/file_dialogs.h"
#include "ui/reader/coverage_meter.h"
#include "ui/reader/filmstrip.h"
#include "ui/reader/side_by_side.h"
#include "ui/reader/transport_bar.h"

#include <QInputDialog>
#include <QTabBar>

namespace enteron {

ReaderPage::ReaderPage(Workspace& workspace, const Actions& actions)
    : m_workspace(workspace), m_study(*workspace.study()), m_player(m_study), m_annotator(m_study, m_player),
      m_view(new FrameView(m_study, m_player)),
      m_suggestions(new SuggestionPanel(m_study, m_player, m_annotator, actions)),
      m_findings(new FindingPanel(m_study, m_player, m_annotator, actions)),
      m_similar(new SimilarList(m_study, m_player)), m_timeline(new TimelineView(m_study, m_player)) {
    m_view->setShape(MarkShape::Box);
    new CoverageMeter(m_study, m_player, *m_view);
    m_tabs->addTab(m_suggestions, {});
    m_tabs->addTab(m_findings, {});
    m_tabs->addTab(m_similar, tr("Similar"));
    m_tabs->setTabVisible(0, !m_study.isBlind());
    m_tabs->setTabVisible(2, false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setFocusPolicy(Qt::NoFocus);
    m_tabs->tabBar()->setFocusPolicy(Qt::NoFocus);
    auto* side = new QFrame;
    side->setObjectName("sidePanel");
    side->setFixedWidth(340);
    side->setContentsMargins(1, 0, 0, 0);
    makeLayout<QVBoxLayout>(side, 0, 0)->addWidget(m_tabs);

    auto* grid = makeLayout<QGridLayout>(this, 0, 0);
    grid->addWidget(m_view, 0, 0);
    auto* transport = new TransportBar(m_study, m_player, actions);
    grid->addWidget(transport, 1, 0);
    grid->addWidget(side, 0, 1, 2, 1);
    grid->addWidget(new Filmstrip(m_study, m_player), 2, 0, 1, 2);
    grid->addWidget(m_timeline, 3, 0, 1, 2);
    grid->setRowStretch(0, 1);
    setFocusProxy(m_view);

    connectFindingActions(actions);
    connectPictureActions(actions);
    connect(m_view, &FrameView::drawn, &m_annotator, &Annotator::addMark);
    connect(&m_player, &Player::frameShown, this, [this] { m_study.rememberPosition(m_player.target()); });
    connect(&m_heatMaps, &HeatMaps::arrived, m_view, qOverload<>(&QWidget::update));
    connect(&m_heatMaps, &HeatMaps::failed, this, [this](const QString& message) {
        m_view->showHeatMaps(nullptr);
        Q_EMIT m_workspace.problem(message);
    });
    connect(transport, &TransportBar::notice, &workspace, &Workspace::notice);
    connect(&m_annotator, &Annotator::refused, &workspace, &Workspace::notice);
    connect(&m_annotator, &Annotator::placed, this, [this] {
        if (m_study.reading().details.clock.isInterpolated(m_player.target())) {
            Q_EMIT m_workspace.notice(tr("Press Ctrl+T to enter the capsule's clock at this picture."));
        }
    });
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
    connect(&m_study, &OpenStudy::readingChanged, this, &ReaderPage::showCounts);
    connect(&m_study, &OpenStudy::trackChanged, this, &ReaderPage::showCounts);
    showCounts();
}

ReaderPage::~ReaderPage() {
    // The children refer to the player and the annotator, so they go first.
    m_tabs->disconnect(this);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void ReaderPage::connectFindingActions(const Actions& actions) {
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
    on(actions.switchList, [this] {
        int next = m_tabs->currentIndex();
        do {
            next = (next + 1) % m_tabs->count();
        } while (!m_tabs->isTabVisible(next));
        m_tabs->setCurrentIndex(next);
    });
    on(actions.search, [this] {
        if (isVisible()) {
            m_tabs->setCurrentWidget(m_findings);
            m_findings->focusFilter();
        }
    });
    on(actions.selectListed, [this] { m_annotator.selectSeveral(m_findings->list()->keys()); });
    on(actions.findSimilar, [this] {
        m_tabs->setTabVisible(2, true);
        m_tabs->setCurrentWidget(m_similar);
        m_similar->search();
    });
    on(actions.showContext, &ReaderPage::playContext);
    on(actions.enterClock, &ReaderPage::askForClock);
    for (const LandmarkKind kind : landmarkKinds) {
        on(actions.setLandmark.at(static_cast<int>(kind)), [this, kind] { m_annotator.toggleLandmark(kind); });
    }
    onFinding(actions.savePicture, this, [](ReaderPage* page) { page->saveFinding(false); });
    onFinding(actions.saveClip, this, [](ReaderPage* page) { page->saveFinding(true); });
    onFinding(actions.nextGrade, m_findings, &FindingPanel::nextGrade);
    on(actions.accept, [decide] { decide(Verdict::Accepted); });
    on(actions.reject, [decide] { decide(Verdict::Rejected); });
    on(actions.addFinding, [this] { m_annotator.addFinding(); });
    on(actions.startHere, [this] { m_annotator.startHere(); });
    on(actions.endHere, [this] { m_annotator.endHere(); });
    onFinding(actions.chooseLabel, m_findings, &FindingPanel::chooseLabel);
    onFinding(actions.writeNote, m_findings, &FindingPanel::writeNote);
    onFinding(actions.useAsKeyImage, &m_annotator, &Annotator::useAsKeyImage);
    onFinding(actions.removeMarks, &m_annotator, &Annotator::removeMarks);
    onFinding(actions.deleteFinding, &m_annotator, &Annotator::deleteSelected);
    // The first Escape leaves the note, and the second the finding.
    on(actions.deselect, [this] {
        if (focusWidget() == m_view) {
            m_annotator.select({});
        }
        m_view->setFocus();
    });
}

void ReaderPage::connectPictureActions(const Actions& actions) {
    const auto on = [this](const QAction* action, auto work) { connect(action, &QAction::triggered, this, work); };
    const auto adjustOn = [&](const QAction* action, int DisplayAdjustment::* setting, int step) {
        on(action, [this, setting, step] {
            DisplayAdjustment adjustment = m_view->adjustment();
            adjustment.*setting += step;
            m_view->setAdjustment(adjustment);
            const DisplayAdjustment& now = m_view->adjustment();
            Q_EMIT m_workspace.notice(tr("Brightness %1 · contrast %2 · sharpness %3")
                                          .arg(now.brightness)
                                          .arg(now.contrast)
                                          .arg(now.sharpness));
        });
    };
    adjustOn(actions.brighter, &DisplayAdjustment::brightness, 1);
    adjustOn(actions.darker, &DisplayAdjustment::brightness, -1);
    adjustOn(actions.moreContrast, &DisplayAdjustment::contrast, 1);
    adjustOn(actions.lessContrast, &DisplayAdjustment::contrast, -1);
    adjustOn(actions.sharper, &DisplayAdjustment::sharpness, 1);
    adjustOn(actions.softer, &DisplayAdjustment::sharpness, -1);
    on(actions.enhanceRed, [this] {
        DisplayAdjustment adjustment = m_view->adjustment();
        adjustment.enhancesRed = !adjustment.enhancesRed;
        m_view->setAdjustment(adjustment);
    });
    on(actions.showOriginal, [this] { m_view->toggleOriginal(); });
    on(actions.nextZoom, [this] { m_view->nextZoom(); });
    on(actions.showHeatMap, &ReaderPage::toggleHeatMaps);
    on(actions.zoomTimelineIn, [this] { m_timeline->zoom(2); });
    on(actions.zoomTimelineOut, [this] { m_timeline->zoom(0.5); });
    on(actions.nextShape, [this] {
        const int next = (static_cast<int>(m_view->shape().value_or(MarkShape::Box)) + 1) % 3;
        m_view->setShape(static_cast<MarkShape>(next));
        Q_EMIT m_workspace.notice(
            QStringList{tr("Dragging draws a box."), tr("Dragging draws an ellipse."), tr("Dragging draws an arrow.")}
                .at(next));
    });
    on(actions.sideBySide, [this] {
        m_player.pause();
        (new SideBySide(m_workspace, m_player.target(), m_annotator.selectedIds(), this))->open();
    });
}

void ReaderPage::toggleHeatMaps() {
    if (m_view->showsHeatMaps()) {
        m_view->showHeatMaps(nullptr);
        return;
    }
    m_workspace.store().ask(
        this,
        [hash = m_study.track().model.hash, choice = m_workspace.model()](Library& library) {
            return InstalledModels(library).chosenFor(hash, choice);
        },
        [this](const ModelChoice& model) {
            m_heatMaps.useModel(model);
            m_view->showHeatMaps(&m_heatMaps);
        });
}

void ReaderPage::playContext() {
    const int frame = m_player.target();
    m_player.playContextOf(framesOf(m_study.suggestions()).rangeAt(frame).value_or(FrameRange{frame, frame}));
}

void ReaderPage::askForClock() {
    m_player.pause();
    const int frame = m_player.target();
    const CapsuleClock& clock = m_study.reading().details.clock;
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("The Capsule's Clock"));
    dialog->setLabelText(
        tr("Capsule time at frame %1, as 01:12:40.\nLeave it empty to remove the reading.").arg(countText(frame)));
    dialog->setTextValue(clock.readings.contains(frame) ? clockText(clock.readings.at(frame)) : QString());
    connect(dialog, &QInputDialog::textValueSelected, this, [this, frame](const QString& text) {
        const std::optional<double> seconds = parseClockText(text);
        if (!seconds && !text.trimmed().isEmpty()) {
            Q_EMIT m_workspace.problem(
                tr("“%1” was not saved: a clock reading has hours, minutes and seconds, as 01:12:40.").arg(text));
            return;
        }
        m_study.edit([frame, seconds](Reading& reading) { reading.details.clock.setReading(frame, seconds); });
    });
    dialog->open();
}

void ReaderPage::saveFinding(bool asClip) {
    const Finding* selected = m_annotator.selected();
    if (selected == nullptr || (asClip && !m_study.source())) {
        return;
    }
    const auto write = [asClip, id = m_study.id(), finding = *selected,
                        source = m_study.source()](Library& library, const QString& path) {
        if (asClip) {
            writeFindingClip(finding, *source, path);
        } else {
            writeFindingPicture(finding, library.readings().keyImage(id, finding.keyFrame), path);
        }
    };
    askWhereToSave(
        *this, m_workspace,
        QString("study-%1-frame-%2.%3").arg(m_study.id()).arg(selected->keyFrame).arg(asClip ? "mp4" : "png"), write);
}

bool ReaderPage::revealFinding() {
    m_player.pause();
    if (m_annotator.hasSelection()) {
        return true;
    }
    for (const Finding& finding : m_study.reading().findings) {
        if (m_player.frame() && finding.frames.overlaps(m_player.current().picture)) {
            m_annotator.select(finding.id);
            return true;
        }
    }
    Q_EMIT m_workspace.notice(tr("No finding is selected. Press F for a new one on this frame."));
    return false;
}

CardList* ReaderPage::currentList() const {
    return std::array<CardList*, 3>{m_suggestions->list(), m_findings->list(), m_similar}.at(m_tabs->currentIndex());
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
    m_view->showHeatMaps(nullptr); // Another page may have the study analysed by another model.
}

} // namespace enteron
