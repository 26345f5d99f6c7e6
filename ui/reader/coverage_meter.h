#pragma once

#include "ui/reader/frame_view.h"

#include <QElapsedTimer>

namespace enteron {

/// Tells the study which pictures have been read: those that were painted whole, stayed as long as the advised speed
/// asks, and were reached or left by playing or stepping.
class CoverageMeter : public QObject {
    Q_OBJECT

public:
    CoverageMeter(OpenStudy& study, const Player& player, FrameView& view);

private:
    void onPainted();
    void credit(bool leftInOrder);

    OpenStudy& m_study;
    const Player& m_player;
    const FrameView& m_view;
    /// A frame of each picture that is on screen.
    std::vector<int> m_frames;
    bool m_cameInOrder = false;
    QElapsedTimer m_onScreen;
    /// Its interval is how long they must stay.
    QTimer m_stay;
};

} // namespace enteron
