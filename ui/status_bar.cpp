#include "ui/status_bar.h"

#include "ui/common/widgets.h"

namespace enteron {

StatusBar::StatusBar(Workspace& workspace, const Actions& actions)
    : m_workspace(workspace), m_actions(actions), m_analysis(plainLabel({}, "quiet")),
      m_cancel(buttonFor(actions.cancelAnalysis, tr("Cancel"), "link")),
      m_resume(buttonFor(actions.analyse, tr("Resume"), "link")), m_notice(plainLabel()) {
    setSizeGripEnabled(false);
    setContentsMargins(10, 0, 12, 0);
    m_analysis->setObjectName("analysisStatus");
    m_notice->setObjectName("notice");
    m_notice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_notice->setIndent(16);
    addWidget(m_analysis);
    addWidget(m_cancel);
    addWidget(m_resume);
    addWidget(m_notice, 1);
    QLabel* device = plainLabel({}, "quiet");
    device->setObjectName("device");
    device->setContentsMargins(0, 0, 14, 0);
    connect(&workspace, &Workspace::deviceChanged, device,
            [device](Device used) { device->setText(tr("Models on %1").arg(deviceName(used))); });
    addPermanentWidget(device);
    addPermanentWidget(plainLabel(tr("Research use only"), "quiet"));

    m_noticeLife.setSingleShot(true);
    m_noticeLife.setInterval(8000);
    connect(&m_noticeLife, &QTimer::timeout, m_notice, &QLabel::clear);
    connect(&workspace, &Workspace::notice, this, &StatusBar::showNotice);
    connect(&workspace, &Workspace::problem, m_notice, &QLabel::clear);

    connect(actions.analyse, &QAction::triggered, this, [this] {
        m_workspace.analysis().enqueue(m_workspace.study()->id());
        m_workspace.analysis().prefer(m_workspace.study()->id());
    });
    connect(actions.cancelAnalysis, &QAction::triggered, this, [this] {
        if (const std::optional<StudyId> study = cancellable()) {
            m_workspace.analysis().cancel(*study);
        }
    });
    connect(&workspace.analysis(), &AnalysisQueue::progressed, this, &StatusBar::showAnalysis);
    connect(&workspace.analysis(), &AnalysisQueue::stateChanged, this, &StatusBar::showAnalysis);
    connect(&workspace, &Workspace::studyOpened, this, [this] {
        connect(m_workspace.study(), &OpenStudy::studyChanged, this, &StatusBar::showAnalysis);
        showAnalysis();
    });
    connect(&workspace, &Workspace::studyClosed, this, &StatusBar::showAnalysis);
    showAnalysis();
}

void StatusBar::showNotice(const QString& text) {
    m_notice->setText(text);
    m_noticeLife.start();
}

std::optional<StudyId> StatusBar::cancellable() const {
    const OpenStudy* open = m_workspace.study();
    return open != nullptr && m_workspace.analysis().contains(open->id()) ? open->id()
                                                                          : m_workspace.analysis().running();
}

void StatusBar::showAnalysis() {
    const AnalysisQueue& queue = m_workspace.analysis();
    const OpenStudy* open = m_workspace.study();
    const std::optional<AnalysisProgress>& progress = queue.progress();
    const bool runsOpenStudy = open != nullptr && queue.running() == open->id();
    QStringList parts;
    if (open != nullptr && !(runsOpenStudy && progress)) {
        parts << m_workspace.analysisStatus(open->study());
    }
    if (progress) {
        parts << (runsOpenStudy ? progress->text() : tr("Another study: %1").arg(progress->text()));
    }
    parts.removeAll(QString());
    m_analysis->setText(parts.join(" · "));

    const bool canAnalyse = open != nullptr && open->study().kind == StudyKind::Capsule && !queue.contains(open->id());
    m_actions.analyse->setEnabled(canAnalyse);
    m_actions.cancelAnalysis->setEnabled(cancellable().has_value());
    m_cancel->setVisible(cancellable().has_value());
    m_resume->setVisible(canAnalyse && open->study().analysis != AnalysisState::Finished);
}

} // namespace enteron
