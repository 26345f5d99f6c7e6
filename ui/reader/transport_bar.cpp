#include "ui/reader/transport_bar.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/desktop/preferences.h"

#include <QInputDialog>

namespace enteron {
namespace {

constexpr int jumpFrames = 100;

QToolButton* toolButtonFor(QAction* action, const QString& icon) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::NoFocus);
    button->setAccessibleName(action->iconText());
    button->setToolTip(toolTipOf(action));
    button->setAutoRepeat(action->autoRepeat());
    QObject::connect(button, &QToolButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

TransportBar::TransportBar(OpenStudy& study, Player& player, const Actions& actions)
    : m_study(study), m_player(player), m_play(toolButtonFor(actions.play, "play")),
      m_playBackwards(toolButtonFor(actions.playBackwards, "play-backwards")), m_position(plainLabel({}, "heading")),
      m_length(plainLabel({}, "quiet")) {
    for (const int speed : Player::speeds) {
        m_speed->addItem(tr("%1 frames/s").arg(speed), speed);
    }
    m_mode->addItems({tr("Every picture"), tr("Adaptive"), tr("Shortlist")});
    m_mode->setEnabled(!study.isBlind());
    m_mode->setToolTip(toolTipOf(actions.nextReadingMode));
    m_view->addItems({tr("Single"), tr("Dual"), tr("Quad"), tr("Mosaic")});
    for (const auto& [box, name] :
         {std::pair(m_speed, tr("Speed")), std::pair(m_mode, tr("Way to read")), std::pair(m_view, tr("View"))}) {
        box->setAccessibleName(name);
        box->setFocusPolicy(Qt::NoFocus);
    }
    m_position->setObjectName("position");
    // A changing text must not lay out the page again on every frame.
    m_position->setFixedSize(230, 24);
    m_position->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* row = makeLayout<QHBoxLayout>(this, 0, 4);
    row->setContentsMargins(10, 5, 14, 5);
    row->addWidget(toolButtonFor(actions.stepBackwards, "step-backwards"));
    row->addWidget(m_playBackwards);
    row->addWidget(m_play);
    row->addWidget(toolButtonFor(actions.stepForwards, "step-forwards"));
    row->addSpacing(8);
    row->addWidget(m_speed);
    row->addWidget(m_mode);
    row->addWidget(m_view);
    row->addWidget(menuButton(tr("Picture"), {actions.nextZoom, actions.brighter, actions.darker, actions.moreContrast,
                                              actions.lessContrast, actions.sharper, actions.softer, actions.enhanceRed,
                                              actions.showOriginal, actions.showHeatMap, actions.sideBySide}));
    row->addWidget(
        menuButton(tr("Mark"), actions.setLandmark + QList{actions.enterClock, actions.addFinding, actions.nextShape}));
    row->addStretch();
    row->addWidget(m_position);
    row->addSpacing(8);
    row->addWidget(m_length);

    connectActions(actions);
    connect(m_speed, &QComboBox::currentIndexChanged, this,
            [this] { m_player.setSpeed(m_speed->currentData().toInt()); });
    connect(m_mode, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_player.setMode(static_cast<ReadingMode>(index)); });
    connect(m_view, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_player.setPicturesOnScreen(Player::views.at(index)); });
    connect(&player, &Player::playbackChanged, this, &TransportBar::showPlayback);
    connect(&player, &Player::frameShown, this, &TransportBar::showPosition);
    connect(&study, &OpenStudy::readingChanged, this, &TransportBar::showPosition);
    connect(&study, &OpenStudy::studyChanged, this, &TransportBar::showPosition);
    showPlayback();
    showPosition();
    const Preferences remembered = Preferences::load();
    m_view->setCurrentIndex(std::clamp(remembered.view, 0, m_view->count() - 1));
    if (const int speed = m_speed->findData(remembered.speed); speed >= 0) {
        m_speed->setCurrentIndex(speed);
    }
}

TransportBar::~TransportBar() {
    Preferences::change([this](Preferences& remembered) {
        remembered.view = m_view->currentIndex();
        remembered.speed = m_speed->currentData().toInt();
    });
}

void TransportBar::connectActions(const Actions& actions) {
    const auto on = [this](const QAction* action, auto work) { connect(action, &QAction::triggered, this, work); };
    on(actions.play, [this] { m_player.togglePlay(1); });
    on(actions.playBackwards, [this] { m_player.togglePlay(-1); });
    on(actions.faster,
       [this] { m_speed->setCurrentIndex(std::min(m_speed->currentIndex() + 1, m_speed->count() - 1)); });
    on(actions.slower, [this] { m_speed->setCurrentIndex(std::max(m_speed->currentIndex() - 1, 0)); });
    on(actions.stepForwards, [this] { m_player.step(1); });
    on(actions.stepBackwards, [this] { m_player.step(-1); });
    on(actions.jumpForwards, [this] { m_player.seek(m_player.target() + jumpFrames); });
    on(actions.jumpBackwards, [this] { m_player.seek(m_player.target() - jumpFrames); });
    on(actions.goToStart, [this] { m_player.seek(0); });
    on(actions.goToEnd, [this] { m_player.seek(std::numeric_limits<int>::max()); });
    on(actions.goToFrame, &TransportBar::askForFrame);
    on(actions.nextFileFrame, [this] { m_player.jumpTo(m_player.target() + 1); });
    on(actions.previousFileFrame, [this] { m_player.jumpTo(m_player.target() - 1); });
    on(actions.nextUnread, &TransportBar::goToNextUnread);
    on(actions.nextReadingMode, [this] { m_mode->setCurrentIndex((m_mode->currentIndex() + 1) % m_mode->count()); });
    for (int view = 0; view < actions.useView.size(); ++view) {
        on(actions.useView[view], [this, view] { m_view->setCurrentIndex(view); });
    }
}

void TransportBar::goToNextUnread() {
    const FrameSet unread = m_study.read().restOf(m_study.frameCount());
    if (unread.isEmpty()) {
        Q_EMIT notice(tr("You have read the whole recording."));
        return;
    }
    const auto ahead = std::ranges::upper_bound(unread.ranges(), m_player.target(), {}, &FrameRange::first);
    const FrameRange next = ahead != unread.ranges().end() ? *ahead : unread.ranges().front();
    m_player.jumpTo(next.first);
    Q_EMIT notice(tr("Unread: %1").arg(CapsuleClock().position(next)));
}

void TransportBar::askForFrame() {
    m_player.pause();
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Go to Frame"));
    dialog->setLabelText(tr("Frame, from 0 to %1:").arg(countText(m_study.frameCount() - 1)));
    dialog->setIntRange(0, m_study.frameCount() - 1);
    dialog->setIntValue(m_player.target());
    connect(dialog, &QInputDialog::intValueSelected, &m_player, &Player::seek);
    dialog->open();
}

void TransportBar::showPlayback() {
    m_play->setIcon(themedIcon(m_player.playDirection() > 0 ? "pause" : "play"));
    m_playBackwards->setIcon(themedIcon(m_player.playDirection() < 0 ? "pause" : "play-backwards"));
    m_speed->setCurrentIndex(m_speed->findData(m_player.speed()));
}

void TransportBar::showPosition() {
    const std::optional<int> frame = m_player.frame();
    m_position->setText(frame ? m_study.reading().details.clock.position(*frame) : QString());
    const Recording& recording = m_study.study().recording;
    if (!recording.frameCount) {
        m_length->setText(tr("counting frames…"));
    } else if (isIncomplete(recording.integrity)) {
        m_length->setText(tr("%1 frames, incomplete").arg(countText(*recording.frameCount)));
    } else {
        m_length->setText(tr("%1 frames").arg(countText(*recording.frameCount)));
    }
    setRole(m_length, isIncomplete(recording.integrity) ? "warning" : "quiet");
    m_length->setToolTip(incompletenessNotice(recording.integrity));
}

} // namespace enteron
