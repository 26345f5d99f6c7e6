#include "media/frame_server.h"

#include "media/thread_priority.h"
#include "study/error.h"

#include <ranges>

namespace enteron {
namespace {

constexpr int framesAhead = FrameServer::longestRoute / 2;
constexpr int mostFrames = 256;

} // namespace

FrameServer::FrameServer(std::shared_ptr<FrameSource> source, qsizetype budgetBytes)
    : m_source(std::move(source)), m_budget(budgetBytes),
      m_indexer([this](const std::stop_token& stop) { buildIndex(stop); }),
      m_server([this](const std::stop_token& stop) { serve(stop); }) {}

FrameServer::~FrameServer() {
    m_indexer.request_stop();
    m_server.request_stop();
}

void FrameServer::request(int frame, int direction, std::vector<int> route) {
    if (route.empty()) {
        std::ranges::copy(std::views::iota(std::max(0, frame - longestRoute), frame + longestRoute + 1),
                          std::back_inserter(route));
    }
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_route.empty() && !stretch(-neighbours, neighbours).contains(frame)) {
            m_run.reset();
            if (m_isReadingAhead) {
                m_interrupter.interruptAfter({});
            }
        }
        m_route = std::move(route);
        m_wanted = static_cast<int>(std::ranges::lower_bound(m_route, frame) - m_route.begin());
        m_direction = direction;
    }
    m_requested.notify_one();
}

std::optional<ServedFrame> FrameServer::cached(int frame) const {
    const std::scoped_lock lock(m_mutex);
    const auto found = m_cache.find(frame);
    return found == m_cache.end() ? std::nullopt : std::optional(found->second);
}

void FrameServer::buildIndex(const std::stop_token& stop) {
    lowerThreadPriority(Priority::Indexing);
    try {
        m_source->index(stop);
        if (!stop.stop_requested()) {
            // Through this object's own thread, as nothing is connected yet when the index comes from the cache.
            QMetaObject::invokeMethod(this, &FrameServer::indexed, Qt::QueuedConnection);
        }
    } catch (const std::exception& error) {
        QMetaObject::invokeMethod(this, &FrameServer::failed, Qt::QueuedConnection, messageOf(error));
    }
}

void FrameServer::serve(const std::stop_token& stop) {
    const std::unique_ptr<FrameReader> reader = m_source->openReader();
    m_interrupter.watchThisThread();
    while (!stop.stop_requested()) {
        std::optional<int> frame;
        {
            // The index grows unannounced, so the wait is short until it is final.
            const std::chrono::milliseconds patience(m_source->extent().isFinal() ? 60'000 : 10);
            std::unique_lock lock(m_mutex);
            m_requested.wait_for(lock, stop, patience, [&] { return (frame = nextToDecode()).has_value(); });
            m_isReadingAhead = frame && m_cache.contains(m_route[m_wanted]);
            m_interrupter.withdraw();
        }
        if (frame) {
            try {
                keep(*frame, {.picture = reader->read(*frame)});
            } catch (const Interrupted&) {
                continue;
            } catch (const std::exception& error) {
                keep(*frame, {.error = messageOf(error)});
            }
            Q_EMIT frameArrived(*frame);
        }
    }
}

int FrameServer::capacity() const {
    return static_cast<int>(std::clamp<qsizetype>(m_budget / m_largestFrameBytes, 4, mostFrames));
}

FrameRange FrameServer::stretch(int from, int to) const {
    const auto at = [this](int offset) {
        return m_route[std::clamp(m_wanted + offset, 0, static_cast<int>(m_route.size()) - 1)];
    };
    return {at(from), at(to)};
}

std::optional<int> FrameServer::firstMissing(FrameRange frames) const {
    const int last = std::min(frames.last, m_source->extent().frames - 1);
    for (auto frame = std::ranges::lower_bound(m_route, frames.first); frame != m_route.end() && *frame <= last;
         ++frame) {
        if (!m_cache.contains(*frame)) {
            return *frame;
        }
    }
    return std::nullopt;
}

std::optional<int> FrameServer::nextToDecode() {
    if (m_route.empty() || m_route[m_wanted] >= m_source->extent().frames) {
        return std::nullopt;
    }
    // All that is asked for lies within half the capacity of the wanted frame, so none of it is evicted.
    const int wanted = m_route[m_wanted];
    const int ahead = std::min(framesAhead, (capacity() - 2) / 4);
    const int beside = std::min(neighbours, ahead);
    const auto missingInRun = [&] {
        const FrameRange near = stretch(-2 * ahead, ahead);
        return m_run ? firstMissing({std::max(m_run->first, near.first), std::min(m_run->last, near.last)})
                     : std::nullopt;
    };

    // A decoder only goes forwards, so frames behind are fetched as one ascending run, and a long one when playing
    // backwards, since each run starts again from a keyframe.
    if (!m_cache.contains(wanted)) {
        if (!m_run || !m_run->contains(wanted) || !missingInRun()) {
            // Where the route leaps, the frames before the leap must not hold up the wanted one.
            m_run = {std::max(stretch(m_direction > 0 ? 0 : -beside, 0).first, wanted - framesAhead * 2), wanted};
        }
        return missingInRun().value_or(wanted);
    }
    if (const auto frame = missingInRun()) {
        return frame;
    }
    m_run.reset();
    if (const auto frame = firstMissing(stretch(0, m_direction > 0 ? ahead : beside))) {
        return frame;
    }
    if (firstMissing(stretch(m_direction > 0 ? -beside : -ahead, 0))) {
        m_run = stretch(m_direction > 0 ? -beside : -2 * ahead, 0);
    }
    return missingInRun();
}

void FrameServer::keep(int frame, ServedFrame served) {
    const std::scoped_lock lock(m_mutex);
    m_largestFrameBytes = std::max(m_largestFrameBytes, served.picture.sizeInBytes());
    m_cache[frame] = std::move(served);
    const auto remoteness = [this](const auto& entry) {
        const auto place = std::ranges::lower_bound(m_route, entry.first);
        const bool onRoute = place != m_route.end() && *place == entry.first;
        return std::pair(!onRoute,
                         std::abs(onRoute ? place - m_route.begin() - m_wanted : entry.first - m_route[m_wanted]));
    };
    while (std::ssize(m_cache) > capacity()) {
        m_cache.erase(std::ranges::max_element(m_cache, {}, remoteness));
    }
}

} // namespace enteron
