#include "ui/reader/player.h"

#include "study/reading_pace.h"

namespace enteron {
namespace {

constexpr int beyondAnyRecording = std::numeric_limits<int>::max() / 2;
constexpr int picturesOfContext = 20;

/// The mean difference of a grid of pixels.
double changeBetween(const QImage& first, const QImage& second) {
    constexpr int side = 24;
    if (first.isNull() || first.size() != second.size()) {
        return 255;
    }
    double sum = 0;
    for (int i = 0; i < side * side; ++i) {
        const QPoint at((2 * (i % side) + 1) * first.width() / (2 * side),
                        (2 * (i / side) + 1) * first.height() / (2 * side));
        sum += std::abs(qGray(first.pixel(at)) - qGray(second.pixel(at)));
    }
    return sum / (side * side);
}

} // namespace

Player::Player(OpenStudy& study) : m_study(study), m_target(study.study().position) {
    m_clock.setTimerType(Qt::PreciseTimer);
    m_clock.setSingleShot(true);
    connect(&m_clock, &QChronoTimer::timeout, this, &Player::advance);
    connect(&study, &OpenStudy::recordingChanged, this, &Player::attach);
    for (const auto change : {&OpenStudy::readingChanged, &OpenStudy::trackChanged, &OpenStudy::mapChanged}) {
        connect(&study, change, this, &Player::findSkipped);
    }
    findSkipped();
    attach();
}

void Player::attach() {
    if (const FrameServer* server = m_study.frames()) {
        connect(server, &FrameServer::frameArrived, this, &Player::showIfArrived);
        // The recording may have turned out shorter than its header said.
        connect(server, &FrameServer::indexed, this, [this] { goTo(m_target, m_headsInOrder); });
        goTo(m_target, false);
    }
}

void Player::findSkipped() {
    m_skipped = m_mode == ReadingMode::Shortlist ? framesOf(m_study.suggestions()).restOf(beyondAnyRecording)
                                                 : m_study.skippedFrames();
    Q_EMIT playbackChanged();
}

Route Player::route() const {
    static const FrameSet nothing;
    return {*m_study.source(), m_playing && !m_context ? m_skipped : nothing};
}

Tile Player::current() const {
    const auto found = std::ranges::find(m_tiles, m_frame, &Tile::frame);
    return found == m_tiles.end() ? Tile() : *found;
}

void Player::goTo(int frame, bool inOrder) {
    const Extent extent = m_study.source() ? m_study.source()->extent() : Extent();
    m_target = std::clamp(frame, 0, extent.isFinal() ? extent.frames - 1 : beyondAnyRecording);
    m_headsInOrder = inOrder;
    if (m_study.frames() != nullptr) {
        if (!m_arrived) {
            m_arrived.emplace();
        }
        showIfArrived();
    }
    Q_EMIT targetChanged();
}

void Player::showIfArrived() {
    if (!m_arrived) {
        return;
    }
    m_surroundings = route().around(m_target, FrameServer::longestRoute, FrameServer::longestRoute);
    const int others = m_picturesOnScreen - 1;
    const std::vector<int> frames =
        route().around(m_target, m_direction < 0 ? others : 0, m_direction > 0 ? others : 0);
    if (std::ranges::contains(m_tiles, m_target, &Tile::frame) && m_tiles.size() >= frames.size() &&
        std::ssize(m_tiles) <= m_picturesOnScreen) {
        m_study.frames()->request(m_target, m_direction, m_surroundings);
        if (m_playing && !m_clock.isActive()) {
            scheduleNext(1);
        }
        show();
        return;
    }

    // Each is kept as it comes, as a screenful of large pictures may not fit in the cache.
    std::erase_if(*m_arrived, [&](const auto& entry) { return !std::ranges::binary_search(frames, entry.first); });
    std::vector<Tile> coming;
    for (const int frame : frames) {
        const std::optional<ServedFrame> served =
            m_arrived->contains(frame) ? m_arrived->at(frame) : m_study.frames()->cached(frame);
        if (!served) {
            m_study.frames()->request(frame, m_direction, m_surroundings);
            return;
        }
        m_arrived->emplace(frame, *served);
        coming.push_back({frame, m_study.source()->pictureAt(frame), *served});
    }
    m_study.frames()->request(m_target, m_direction, m_surroundings);
    const double stay = m_mode == ReadingMode::Adaptive && !m_context ? adaptiveStayOf(coming) : 1;
    m_tiles = std::move(coming);
    m_cameInOrder = m_headsInOrder;
    if (m_playing) {
        scheduleNext(stay);
    }
    show();
}

void Player::show() {
    m_arrived.reset();
    m_frame = m_target;
    Q_EMIT frameShown();
    if (m_stepsLeft != 0) {
        QMetaObject::invokeMethod(this, [this] { step(0); }, Qt::QueuedConnection);
    }
}

double Player::adaptiveStayOf(const std::vector<Tile>& coming) const {
    double stay = 0;
    QImage before = m_tiles.empty() ? QImage() : m_tiles.back().served.picture;
    for (const Tile& tile : coming) {
        const double change = changeBetween(std::exchange(before, tile.served.picture), tile.served.picture);
        const PictureSummary* scores = m_study.track().at(tile.frame);
        // What the model has not judged is never hurried over.
        const bool isJudged = scores != nullptr && scores->status == PictureStatus::Scored;
        stay = std::max(stay,
                        isJudged ? adaptiveStay(change, scores->suspicion, m_study.track().isSuspicious(*scores)) : 1);
    }
    return stay;
}

void Player::scheduleNext(double stay) {
    // A late screenful is made up for only a little, so that the next never flashes by.
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::nanoseconds usual(qRound64(1e9 * stay * m_picturesOnScreen / m_speed));
    m_due = std::clamp(m_due + usual, now + usual * 9 / 10, now + usual);
    m_clock.setInterval(m_due - now);
    m_clock.start();
}

void Player::advance() {
    if (m_arrived || m_tiles.empty()) {
        return; // Playing goes on when it arrives.
    }
    const int last = m_direction > 0 ? m_tiles.back().frame : m_tiles.front().frame;
    if (m_context && last >= m_context->lastFrame) {
        jumpTo(m_context->returnTo);
    } else if (const std::optional<int> next = route().after(last, m_direction)) {
        goTo(*next, true);
    } else if (m_direction < 0 || m_study.source()->extent().isFinal() || m_mode == ReadingMode::Shortlist) {
        pause();
    } else {
        scheduleNext(1);
    }
}

void Player::seek(int frame) {
    m_stepsLeft = 0;
    m_context.reset();
    m_direction = m_playing ? m_direction : 1;
    goTo(frame, false);
}

void Player::jumpTo(int frame) {
    pause();
    seek(frame);
}

void Player::step(int pictures) {
    constexpr int mostQueued = 30;
    pause();
    m_stepsLeft = std::clamp(m_stepsLeft + pictures, -mostQueued, mostQueued);
    if (m_stepsLeft != 0 && m_frame == m_target) {
        m_direction = m_stepsLeft > 0 ? 1 : -1;
        const std::optional<int> next = route().after(m_target, m_direction);
        const bool isAhead = !next && m_direction > 0 && !m_study.source()->extent().isFinal();
        m_stepsLeft = next || isAhead ? m_stepsLeft - m_direction : 0;
        if (next || isAhead) {
            goTo(next.value_or(m_study.source()->pictureAt(m_target).last + 1), true);
        }
    }
}

void Player::togglePlay(int direction) {
    if (m_playing) {
        pause();
        return;
    }
    m_playing = true;
    m_direction = direction;
    m_stepsLeft = 0;
    m_due = std::chrono::steady_clock::now();
    goTo(m_target, m_headsInOrder);
    Q_EMIT playbackChanged();
}

void Player::playContextOf(FrameRange frames) {
    if (const std::optional<int> shown = m_context ? m_context->returnTo : m_frame) {
        pause();
        const Context context{route().around(frames.last, 0, picturesOfContext).back(), *shown};
        seek(route().around(frames.first, picturesOfContext, 0).front());
        m_context = context;
        togglePlay(1);
    }
}

void Player::pause() {
    m_context.reset();
    if (std::exchange(m_playing, false)) {
        m_clock.stop();
        // What the reader stopped on stays, though the next may be on its way.
        goTo(m_headsInOrder ? m_frame.value_or(m_target) : m_target, m_headsInOrder);
        Q_EMIT playbackChanged();
    }
}

void Player::setSpeed(int picturesPerSecond) {
    m_speed = picturesPerSecond;
    Q_EMIT playbackChanged();
}

void Player::setPicturesOnScreen(int count) {
    m_picturesOnScreen = count;
    seek(m_target);
    Q_EMIT playbackChanged();
}

void Player::setMode(ReadingMode mode) {
    m_mode = mode;
    findSkipped();
}

} // namespace enteron
