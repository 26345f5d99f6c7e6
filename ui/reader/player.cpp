#include "ui/reader/player.h"

namespace enteron {

Player::Player(OpenStudy& study) : m_study(study), m_target(study.study().position) {
    m_clock.setTimerType(Qt::PreciseTimer);
    setSpeed(m_speed);
    connect(&m_clock, &QChronoTimer::timeout, this, &Player::advance);
    connect(&study, &OpenStudy::recordingChanged, this, &Player::attach);
    attach();
}

void Player::attach() {
    if (const FrameServer* server = m_study.frames()) {
        connect(server, &FrameServer::frameArrived, this, &Player::showIfArrived);
        // The recording may have turned out shorter than its header said.
        connect(server, &FrameServer::indexed, this, [this] { goTo(m_target); });
        goTo(m_target);
    }
}

int Player::lastFrame() const {
    const FrameSource* source = m_study.source();
    return source != nullptr && source->extent().isFinal() ? source->extent().frames - 1
                                                           : std::numeric_limits<int>::max() / 2;
}

void Player::goTo(int frame) {
    m_target = std::clamp(frame, 0, lastFrame());
    if (FrameServer* server = m_study.frames()) {
        server->request(m_target, m_direction);
        showIfArrived();
    }
    Q_EMIT targetChanged();
}

void Player::showIfArrived() {
    const std::optional<ServedFrame> served = m_frame == m_target ? std::nullopt : m_study.frames()->cached(m_target);
    if (!served) {
        return;
    }
    m_frame = m_target;
    m_served = *served;
    m_study.rememberPosition(m_target);
    Q_EMIT frameShown();
    if (m_stepsLeft != 0) {
        QMetaObject::invokeMethod(this, [this] { step(0); }, Qt::QueuedConnection);
    }
}

void Player::seek(int frame) {
    m_stepsLeft = 0;
    goTo(frame);
}

void Player::step(int frames) {
    constexpr int mostQueued = 30;
    pause();
    m_stepsLeft = std::clamp(m_stepsLeft + frames, -mostQueued, mostQueued);
    if (m_stepsLeft != 0 && m_frame == m_target) {
        m_direction = m_stepsLeft > 0 ? 1 : -1;
        const int next = m_target + m_direction;
        m_stepsLeft = next < 0 || next > lastFrame() ? 0 : m_stepsLeft - m_direction;
        goTo(next);
    }
}

void Player::advance() {
    const int next = m_target + m_direction;
    if (next < 0 || next > lastFrame()) {
        pause();
    } else if (m_study.frames() != nullptr && m_frame == m_target && m_study.frames()->cached(next)) {
        goTo(next);
    }
}

void Player::togglePlay(int direction) {
    if (m_clock.isActive()) {
        pause();
        return;
    }
    m_direction = direction;
    seek(m_target);
    m_clock.start();
    Q_EMIT playbackChanged();
}

void Player::pause() {
    if (m_clock.isActive()) {
        m_clock.stop();
        Q_EMIT playbackChanged();
    }
}

void Player::setSpeed(int framesPerSecond) {
    m_speed = framesPerSecond;
    m_clock.setInterval(std::chrono::nanoseconds(std::chrono::seconds(1)) / m_speed);
    Q_EMIT playbackChanged();
}

} // namespace enteron
