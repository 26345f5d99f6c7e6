#include "ui/polyps/examination_view.h"

#include "ui/common/widgets.h"
#include "ui/polyps/polyp_queue.h"
#include "ui/polyps/still_strip.h"

namespace enteron {

ExaminationView::ExaminationView(OpenStudy& study, const Actions& actions)
    : m_actions(actions), m_triage(study), m_view(new StillView(m_triage)), m_panel(new PolypPanel(m_triage)) {
    auto* middle = new QVBoxLayout;
    middle->addWidget(m_view, 1);
    middle->addLayout(makeImageBar());
    middle->addWidget(new StillStrip(m_triage));
    auto* row = makeLayout<QHBoxLayout>(this, 0, 0);
    row->addWidget(new PolypQueue(m_triage));
    row->addLayout(middle, 1);
    row->addWidget(scrollingSidePanel(m_panel));
    setFocusProxy(m_view);
    connectActions();
}

ExaminationView::~ExaminationView() {
    m_actions.triage->setEnabled(false);
    // The children refer to the triage, so they go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QLayout* ExaminationView::makeImageBar() {
    auto* bar = makeLayout<QHBoxLayout>(nullptr, 6, 6);
    QLabel* name = plainLabel({}, "quiet");
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar->addWidget(name, 1);
    std::vector<CodeBox*> boxes;
    for (const PolypField field : {PolypField::Mode, PolypField::Focus}) {
        CodeBox* box = boxes.emplace_back(new CodeBox(field));
        box->setFocusPolicy(Qt::NoFocus);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &CodeBox::chosen, this,
                [this, field](const QString& code) { m_triage.setImageField(field, code); });
        bar->addWidget(plainLabel(labelOf(field), "quiet"));
        bar->addWidget(box);
    }
    QPushButton* leaveOut = buttonFor(m_actions.leaveOut, {});
    bar->addWidget(leaveOut);
    bar->addWidget(buttonFor(m_actions.showEvidence, tr("Evidence")));
    const auto showImage = [this, name, boxes, leaveOut] {
        const PolypImage image = m_triage.image() != nullptr ? *m_triage.image() : PolypImage();
        name->setText(m_triage.study().still(image.still).name);
        boxes[0]->showCode(image.mode);
        boxes[1]->showCode(image.focus);
        leaveOut->setText(image.leftOut ? tr("Let it vote") : tr("Leave out"));
    };
    connect(&m_triage, &Triage::changed, name, showImage);
    showImage();
    return bar;
}

void ExaminationView::connectActions() {
    const auto on = [this](const QAction* action, auto work) { connect(action, &QAction::triggered, this, work); };
    on(m_actions.nextImage, [this] { m_triage.stepImage(1, false); });
    on(m_actions.previousImage, [this] { m_triage.stepImage(-1, false); });
    on(m_actions.alsoNextImage, [this] { m_triage.stepImage(1, true); });
    on(m_actions.nextPolyp, [this] { m_triage.stepPolyp(1); });
    on(m_actions.previousPolyp, [this] { m_triage.stepPolyp(-1); });
    on(m_actions.nextInNeed, [this] {
        m_view->setFocus();
        m_triage.goToNextInNeed();
    });
    on(m_actions.newPolyp, [this] { m_triage.groupAsNew(); });
    on(m_actions.ungroup, [this] { m_triage.group({}); });
    for (int number = 1; number <= m_actions.addToPolyp.size(); ++number) {
        on(m_actions.addToPolyp[number - 1], [this, number] { m_triage.groupInto(number); });
    }
    on(m_actions.secondPolyp, [this] { m_triage.addSecondPolyp(); });
    on(m_actions.nextMode, [this] { m_triage.cycleImageField(PolypField::Mode); });
    on(m_actions.nextFocus, [this] { m_triage.cycleImageField(PolypField::Focus); });
    on(m_actions.leaveOut, [this] { m_triage.toggleLeftOut(); });
    on(m_actions.showEvidence, [this] { m_view->toggleEvidence(); });
    on(m_actions.removeBox, [this] { m_triage.setBox({}); });
    on(m_actions.removeImages, [this] { m_triage.removeImages(); });
    on(m_actions.removePolyp, [this] { m_triage.removePolyp(); });
    on(m_actions.fillIn, [this] { m_panel->focusForm(); });
    on(m_actions.backToImage, [this] { m_view->setFocus(); });
}

void ExaminationView::showEvent(QShowEvent* /*event*/) {
    m_actions.triage->setEnabled(true);
}

void ExaminationView::hideEvent(QHideEvent* /*event*/) {
    m_actions.triage->setEnabled(false);
}

} // namespace enteron
