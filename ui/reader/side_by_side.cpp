#include "ui/reader/side_by_side.h"

#include "ui/common/widgets.h"
#include "ui/reader/frame_view.h"
#include "ui/reader/timeline_view.h"

#include <QComboBox>
#include <QKeyEvent>

namespace enteron {
namespace {

/// The open study first. Another is the same patient's only if name, id and birth date all agree.
std::vector<WorklistEntry> studiesOfPatient(const Workspace& workspace) {
    const Patient& patient = workspace.study()->reading().details.patient;
    const auto isOpen = [&](const WorklistEntry& entry) { return entry.study.id == workspace.study()->id(); };
    std::vector<WorklistEntry> entries = workspace.worklist();
    std::erase_if(entries, [&](const WorklistEntry& entry) {
        return !isOpen(entry) &&
               (entry.study.kind != StudyKind::Capsule || !patient.isIdentified() || entry.patient != patient);
    });
    std::ranges::stable_partition(entries, isOpen);
    return entries;
}

class Pane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Pane)

public:
    Pane(Workspace& workspace, const std::vector<WorklistEntry>& studies, int chosen, int frame)
        : m_workspace(workspace) {
        for (const WorklistEntry& entry : studies) {
            m_studies->addItem((displayDate(entry.date) + u' ' + entry.study.recording.displayName()).trimmed(),
                               entry.study.id);
        }
        m_studies->setAccessibleName(tr("Study"));
        m_findings->setAccessibleName(tr("Finding"));
        m_findings->setPlaceholderText(tr("Go to a finding"));
        auto* top = makeLayout<QHBoxLayout>(nullptr, 0, 6);
        for (QComboBox* box : {m_studies, m_findings}) {
            box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            top->addWidget(box, 1);
        }
        m_column->addLayout(top);
        m_column->addWidget(m_position);
        m_studies->setCurrentIndex(chosen);
        connect(m_studies, &QComboBox::activated, this, [this] { open(0); });
        connect(m_findings, &QComboBox::activated, this,
                [this] { m_player->jumpTo(m_findings->currentData().toInt()); });
        open(frame);
    }

    ~Pane() override { clear(); }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (m_player && event->key() == Qt::Key_Space) {
            m_player->togglePlay(1);
        } else if (m_player && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
            m_player->step(event->key() == Qt::Key_Left ? -1 : 1);
        } else {
            event->ignore();
        }
    }

private:
    void clear() {
        qDeleteAll(std::exchange(m_views, {}));
        m_player.reset();
        m_findings->clear();
    }

    void open(int frame) {
        m_workspace.openAside(
            m_studies->currentData().toLongLong(), this, [this, frame](std::unique_ptr<OpenStudy> study) {
                clear();
                m_study = std::move(study);
                m_player = std::make_unique<Player>(*m_study);
                m_views = {new FrameView(*m_study, *m_player), new TimelineView(*m_study, *m_player)};
                m_column->insertWidget(1, m_views[0], 1);
                m_column->addWidget(m_views[1]);
                m_views[0]->setFocus();
                for (const Finding& finding : m_study->reading().findings) {
                    m_findings->addItem(finding.title() + " · " +
                                            m_study->reading().details.clock.position(finding.keyFrame),
                                        finding.keyFrame);
                }
                connect(m_player.get(), &Player::frameShown, this, [this] {
                    m_position->setText(m_study->reading().details.clock.position(m_player->target()));
                    m_findings->setCurrentIndex(m_findings->findData(m_player->target()));
                });
                m_player->seek(frame);
                m_study->openRecording();
            });
    }

    Workspace& m_workspace;
    QVBoxLayout* m_column = makeLayout<QVBoxLayout>(this, 0, 6);
    QComboBox* m_studies = new QComboBox;
    QComboBox* m_findings = new QComboBox;
    QLabel* m_position = plainLabel({}, "heading");
    std::unique_ptr<OpenStudy> m_study;
    std::unique_ptr<Player> m_player;
    QList<QWidget*> m_views;
};

} // namespace

SideBySide::SideBySide(Workspace& workspace, int frame, const QStringList& findingIds, QWidget* parent)
    : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Side by Side"));
    resize(parent->window()->size() - QSize(40, 40));
    const Reading& reading = workspace.study()->reading();
    const std::vector<WorklistEntry> studies = studiesOfPatient(workspace);
    const Finding* first = reading.finding(findingIds.value(0));
    const Finding* second = reading.finding(findingIds.value(1));
    const bool showsOtherStudy = second == nullptr && studies.size() > 1;
    const auto other =
        std::ranges::find_if(reading.findings, [&](const Finding& one) { return !one.frames.contains(frame); });
    int secondFrame = other != reading.findings.end() ? other->keyFrame : frame;
    if (second != nullptr || showsOtherStudy) {
        secondFrame = second != nullptr ? second->keyFrame : 0;
    }

    auto* top = new QHBoxLayout;
    top->addWidget(plainLabel(reading.details.patient.caption(), "heading"), 1);
    top->addWidget(plainLabel(tr("Click a side; then the wheel, ← and → step, and Space plays."), "quiet"));
    top->addWidget(dialogButton(tr("Close"), this, &QDialog::reject));
    auto* panes = new QHBoxLayout;
    panes->addWidget(new Pane(workspace, studies, 0, second != nullptr && first != nullptr ? first->keyFrame : frame),
                     1);
    panes->addWidget(new Pane(workspace, studies, showsOtherStudy ? 1 : 0, secondFrame), 1);
    auto* column = makeLayout<QVBoxLayout>(this, 12, 10);
    column->addLayout(top);
    column->addLayout(panes, 1);
}

} // namespace enteron
