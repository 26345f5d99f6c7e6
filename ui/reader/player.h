#pragma once

#include "ui/reader/route.h"
#include "ui/workspace/open_study.h"

#include <QChronoTimer>

namespace enteron {

enum class ReadingMode : std::uint8_t { EveryPicture, Adaptive, Shortlist };

/// One picture on screen.
struct Tile {
    int frame = 0;
    /// The frames that show it.
    FrameRange picture;
    ServedFrame served;
};

/// Moves through a recording, a screenful of pictures at a time. Frame numbers and pictures change together, and
/// playing or stepping never drops a picture: when decoding is slow, they wait.
class Player : public QObject {
    Q_OBJECT

public:
    static constexpr std::array speeds{1, 2, 5, 10, 15, 20, 30, 40, 60};
    static constexpr std::array views{1, 2, 4, 15};

    explicit Player(OpenStudy& study);

    /// The one of the tiles that keys act on; nothing until the first has arrived.
    [[nodiscard]] std::optional<int> frame() const { return m_frame; }
    [[nodiscard]] Tile current() const;
    /// Ascending.
    [[nodiscard]] const std::vector<Tile>& tiles() const { return m_tiles; }
    /// They came by playing or stepping, and not by a jump.
    [[nodiscard]] bool cameInOrder() const { return m_cameInOrder; }
    /// Where it is heading: the shown frame, once that has arrived.
    [[nodiscard]] int target() const { return m_target; }
    /// The first frames of the pictures around it.
    [[nodiscard]] const std::vector<int>& surroundings() const { return m_surroundings; }
    /// 1 or −1 while playing, else 0.
    [[nodiscard]] int playDirection() const { return m_playing ? m_direction : 0; }
    [[nodiscard]] int speed() const { return m_speed; }
    [[nodiscard]] int picturesOnScreen() const { return m_picturesOnScreen; }
    [[nodiscard]] ReadingMode mode() const { return m_mode; }
    /// What playing leaves out.
    [[nodiscard]] const FrameSet& skipped() const { return m_skipped; }

    void seek(int frame);
    /// Pauses there.
    void jumpTo(int frame);
    /// Shows each picture on the way, skipped ones too.
    void step(int pictures);
    /// Pauses if it is playing.
    void togglePlay(int direction);
    /// Plays every picture from a little before these frames to a little after, and comes back.
    void playContextOf(FrameRange frames);
    void pause();
    void setSpeed(int picturesPerSecond);
    void setPicturesOnScreen(int count);
    void setMode(ReadingMode mode);

Q_SIGNALS:
    void frameShown();
    void targetChanged();
    void playbackChanged();

private:
    struct Context {
        int lastFrame = 0;
        int returnTo = 0;
    };

    void attach();
    void findSkipped();
    [[nodiscard]] Route route() const;
    void goTo(int frame, bool inOrder);
    void showIfArrived();
    void show();
    void scheduleNext(double stay);
    void advance();
    [[nodiscard]] double adaptiveStayOf(const std::vector<Tile>& coming) const;

    OpenStudy& m_study;
    std::vector<Tile> m_tiles;
    std::optional<int> m_frame;
    bool m_cameInOrder = false;
    int m_target;
    bool m_headsInOrder = false;
    /// While the target's screenful is incomplete, those of it that have come.
    std::optional<std::map<int, ServedFrame>> m_arrived;
    std::vector<int> m_surroundings;
    int m_direction = 1;
    int m_stepsLeft = 0;
    int m_speed = 10;
    int m_picturesOnScreen = 1;
    ReadingMode m_mode = ReadingMode::EveryPicture;
    FrameSet m_skipped;
    std::optional<Context> m_context;
    bool m_playing = false;
    std::chrono::steady_clock::time_point m_due;
    QChronoTimer m_clock;
};

} // namespace enteron
