#include "ui/reader/coverage_meter.h"

#include "study/reading_pace.h"

namespace enteron {

CoverageMeter::CoverageMeter(OpenStudy& study, const Player& player, FrameView& view)
    : QObject(&view), m_study(study), m_player(player), m_view(view) {
    m_stay.setSingleShot(true);
    m_stay.setTimerType(Qt::PreciseTimer);
    connect(&view, &FrameView::painted, this, &CoverageMeter::onPainted);
    connect(&m_stay, &QTimer::timeout, this, [this] { credit(false); });
}

void CoverageMeter::onPainted() {
    std::vector<int> frames;
    if (!m_view.isZoomed()) {
        std::ranges::transform(m_player.tiles(), std::back_inserter(frames), &Tile::frame);
    }
    if (frames != m_frames) {
        credit(m_player.cameInOrder());
        m_frames = frames;
        m_cameInOrder = m_player.cameInOrder();
        m_onScreen.start();
        // Playing at the advised speed may cut a stay by a tenth, and the clocks are not exact.
        constexpr int millisecondsOfASecond = 800;
        m_stay.start(millisecondsOfASecond * static_cast<int>(frames.size()) /
                     advisedSpeed(m_player.picturesOnScreen()));
    }
}

void CoverageMeter::credit(bool leftInOrder) {
    const bool hasStayed = !m_stay.isActive() || m_onScreen.elapsed() >= m_stay.interval();
    if (!m_frames.empty() && hasStayed && (m_cameInOrder || leftInOrder) && m_view.isVisible()) {
        std::vector<FrameRange> pictures(m_frames.size());
        std::ranges::transform(m_frames, pictures.begin(),
                               [this](int frame) { return m_study.source()->pictureAt(frame); });
        m_study.noteRead(FrameSet(pictures));
    }
}

} // namespace enteron
