#pragma once

#include "media/frame_source.h"
#include "study/frame_range.h"
#include "study/interruption.h"

#include <QObject>

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace enteron {

struct ServedFrame {
    /// Null if the frame is unreadable.
    QImage picture;
    QString error;
};

/// Keeps the frames around the reader's position decoded, on threads of its own, and indexes the recording meanwhile.
/// It serves only the newest request, and reads ahead in the direction of play.
class FrameServer : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype defaultBudget = qsizetype{192} << 20;
    /// This many frames on each side of the requested one are kept ready, as far as the budget allows.
    static constexpr int neighbours = 14;

    explicit FrameServer(std::shared_ptr<FrameSource> source, qsizetype budgetBytes = defaultBudget);
    ~FrameServer() override;

    /// So many frames on each side of the requested one are worth naming.
    static constexpr int longestRoute = 96;

    /// `route` holds `frame` and those that may be shown after or before it, ascending; by default its neighbours.
    /// `direction` is 1 or −1. A frame beyond the extent is served once the index reaches it.
    void request(int frame, int direction, std::vector<int> route = {});
    /// Never waits.
    [[nodiscard]] std::optional<ServedFrame> cached(int frame) const;

Q_SIGNALS:
    void frameArrived(int frame);
    /// The extent is final.
    void indexed();
    void failed(const QString& message);

private:
    void serve(const std::stop_token& stop);
    void buildIndex(const std::stop_token& stop);
    [[nodiscard]] std::optional<int> nextToDecode();
    /// From so many places along the route to so many, counted from the wanted frame.
    [[nodiscard]] FrameRange stretch(int from, int to) const;
    [[nodiscard]] std::optional<int> firstMissing(FrameRange frames) const;
    [[nodiscard]] int capacity() const;
    void keep(int frame, ServedFrame served);

    std::shared_ptr<FrameSource> m_source;
    qsizetype m_budget;

    mutable std::mutex m_mutex;
    std::condition_variable_any m_requested;
    std::map<int, ServedFrame> m_cache;
    qsizetype m_largestFrameBytes = 1;
    std::vector<int> m_route;
    /// Its place in the route.
    int m_wanted = 0;
    int m_direction = 1;
    /// What is left of the stretch being decoded.
    std::optional<FrameRange> m_run;
    /// The wanted frame is there. Only then may a leap cut a read short, or scrubbing would show nothing.
    bool m_isReadingAhead = false;
    Interrupter m_interrupter;

    std::jthread m_indexer;
    std::jthread m_server;
};

} // namespace enteron
