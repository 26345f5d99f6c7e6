#pragma once

#include "ui/workspace/open_study.h"

#include <QChronoTimer>

namespace enteron {

/// Moves through a recording. The frame number and the picture change together, and playing or stepping never skips a
/// frame: when decoding is slow, they wait.
class Player : public QObject {
    Q_OBJECT

public:
    static constexpr std::array speeds{1, 2, 5, 10, 15, 20, 30, 40, 60};

    explicit Player(OpenStudy& study);

    /// Nothing until the first picture has arrived.
    [[nodiscard]] std::optional<int> frame() const { return m_frame; }
    [[nodiscard]] const ServedFrame& served() const { return m_served; }
    /// Where it is heading: the shown frame, once that has arrived.
    [[nodiscard]] int target() const { return m_target; }
    /// 1 or −1 while playing, else 0.
    [[nodiscard]] int playDirection() const { return m_clock.isActive() ? m_direction : 0; }
    [[nodiscard]] int speed() const { return m_speed; }

    void seek(int frame);
    /// Shows each frame on the way.
    void step(int frames);
    /// Pauses if it is playing.
    void togglePlay(int direction);
    void pause();
    void setSpeed(int framesPerSecond);

Q_SIGNALS:
    void frameShown();
    void targetChanged();
    void playbackChanged();

private:
    void attach();
    void goTo(int frame);
    void showIfArrived();
    void advance();
    [[nodiscard]] int lastFrame() const;

    OpenStudy& m_study;
    std::optional<int> m_frame;
    ServedFrame m_served;
    int m_target;
    int m_direction = 1;
    int m_stepsLeft = 0;
    int m_speed = 10;
    QChronoTimer m_clock;
};

} // namespace enteron
