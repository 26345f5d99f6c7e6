#pragma once

#include "media/frame_source.h"

#include <QCache>
#include <QObject>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace enteron {

/// Small pictures of frames anywhere in a recording, from a decoder of its own, so that lists never hold up playback.
class ThumbnailServer : public QObject {
    Q_OBJECT

public:
    explicit ThumbnailServer(std::shared_ptr<FrameSource> source);

    /// Null until thumbnailArrived(), and for an unreadable frame.
    QImage thumbnail(int frame);

Q_SIGNALS:
    void thumbnailArrived();

private:
    void serve(const std::stop_token& stop);

    std::shared_ptr<FrameSource> m_source;
    std::mutex m_mutex;
    std::condition_variable_any m_requested;
    std::deque<int> m_wanted;
    QCache<int, QImage> m_cache{qsizetype{32} << 20};
    std::jthread m_thread;
};

} // namespace enteron
