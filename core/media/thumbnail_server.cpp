#include "media/thumbnail_server.h"

#include "media/thread_priority.h"

namespace enteron {
namespace {

constexpr int side = 128;
constexpr int framesPerSeek = 100;
/// A screenful. Older requests are for rows that have scrolled away.
constexpr std::size_t mostWanted = 256;

} // namespace

ThumbnailServer::ThumbnailServer(std::shared_ptr<FrameSource> source)
    : m_source(std::move(source)), m_thread([this](const std::stop_token& stop) { serve(stop); }) {}

QImage ThumbnailServer::thumbnail(int frame) {
    const std::scoped_lock lock(m_mutex);
    if (const QImage* cached = m_cache.object(frame)) {
        return *cached;
    }
    if (frame < m_source->extent().frames && !std::ranges::contains(m_wanted, frame)) {
        m_wanted.push_back(frame);
        if (m_wanted.size() > mostWanted) {
            m_wanted.pop_front();
        }
        m_requested.notify_one();
    }
    return {};
}

void ThumbnailServer::serve(const std::stop_token& stop) {
    lowerThreadPriority(Priority::Indexing);
    const std::unique_ptr<FrameReader> reader = m_source->openReader();
    std::unique_lock lock(m_mutex);
    int frame = 0;
    while (m_requested.wait(lock, stop, [this] { return !m_wanted.empty(); }) && !stop.stop_requested()) {
        // The newest request, or first one just ahead of the decoder, which costs no seek.
        const int nearest =
            std::ranges::min(m_wanted, {}, [frame](int wanted) { return static_cast<unsigned>(wanted - frame); });
        frame = nearest >= frame && nearest <= frame + framesPerSeek ? nearest : m_wanted.back();
        lock.unlock();
        QImage small;
        try {
            small = reader->read(frame).scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        } catch (const std::exception&) {
            small = {}; // The viewer names the cause when the frame is opened.
        }
        lock.lock();
        std::erase(m_wanted, frame);
        m_cache.insert(frame, new QImage(small), small.sizeInBytes() + 1);
        QMetaObject::invokeMethod(this, &ThumbnailServer::thumbnailArrived, Qt::QueuedConnection);
    }
}

} // namespace enteron
