#include "media/frame_index.h"

#include "media/ffmpeg.h"

#include <QDir>
#include <QSaveFile>

#include <xxhash.h>

#include <numeric>

namespace enteron {
namespace {

constexpr quint64 layoutVersion = 2;

/// Seeded with the decoder's version, since another version may give other pixels.
QByteArray checksumOf(QByteArrayView body) {
    const quint64 sum = XXH3_64bits_withSeed(body.data(), body.size(), layoutVersion << 32 | avcodec_version());
    return {reinterpret_cast<const char*>(&sum), sizeof sum};
}

} // namespace

void FrameIndex::append(const FrameStamp& stamp) {
    if (stamp.seekTarget != FrameStamp::unknown) {
        m_keyframes.push_back(static_cast<int>(m_stamps.size()));
    }
    if (stamp.earlierRepeats == 0) {
        m_pictureStarts.push_back(static_cast<int>(m_stamps.size()));
    }
    m_stamps.push_back(stamp);
}

void FrameIndex::add(int frame, const FrameStamp& stamp) {
    const std::scoped_lock lock(m_mutex);
    if (frame == std::ssize(m_stamps)) {
        append(stamp);
    }
}

void FrameIndex::finish(Integrity integrity) {
    const std::scoped_lock lock(m_mutex);
    m_integrity = integrity;
}

int FrameIndex::size() const {
    const std::scoped_lock lock(m_mutex);
    return static_cast<int>(m_stamps.size());
}

Integrity FrameIndex::integrity() const {
    const std::scoped_lock lock(m_mutex);
    return m_integrity;
}

FrameStamp FrameIndex::at(int frame) const {
    const std::scoped_lock lock(m_mutex);
    return m_stamps.at(frame);
}

FrameRange FrameIndex::pictureAt(int frame) const {
    const std::scoped_lock lock(m_mutex);
    const auto size = static_cast<int>(m_stamps.size());
    if (frame < 0 || frame >= size) {
        return {frame, frame};
    }
    const auto next = std::ranges::upper_bound(m_pictureStarts, frame);
    return {*std::prev(next), (next == m_pictureStarts.end() ? size : *next) - 1};
}

std::vector<int> FrameIndex::pictureLengths() const {
    const std::scoped_lock lock(m_mutex);
    std::vector<int> lengths = m_pictureStarts;
    lengths.push_back(static_cast<int>(m_stamps.size()));
    std::adjacent_difference(lengths.begin(), lengths.end(), lengths.begin());
    return {lengths.begin() + 1, lengths.end()};
}

int FrameIndex::keyframeBefore(int frame, int skipped) const {
    const std::scoped_lock lock(m_mutex);
    const auto rank = std::ranges::upper_bound(m_keyframes, frame) - m_keyframes.begin() - 1 - skipped;
    return rank < 0 ? 0 : m_keyframes[rank];
}

std::optional<int> FrameIndex::locate(const FrameStamp& stamp, int near) const {
    // Beyond any seek's error, and it keeps the search short when a picture is in no index.
    constexpr int reach = 20'000;
    const std::scoped_lock lock(m_mutex);
    std::optional<int> nearest;
    for (int distance = 0; distance < reach; ++distance) {
        for (const int frame : {near + distance, near - distance}) {
            if (frame < 0 || frame >= std::ssize(m_stamps) || m_stamps[frame].hash != stamp.hash) {
                continue;
            }
            if (stamp.timestamp == FrameStamp::unknown || m_stamps[frame].timestamp == stamp.timestamp) {
                return frame;
            }
            nearest = nearest.value_or(frame);
        }
    }
    return nearest;
}

void FrameIndex::load(const QString& file) {
    QFile in(file);
    if (!in.open(QIODevice::ReadOnly)) {
        return;
    }
    const QByteArray checksum = in.read(sizeof(quint64));
    const QByteArray body = in.readAll();
    if (body.isEmpty() || checksum != checksumOf(body)) {
        return;
    }
    const std::scoped_lock lock(m_mutex);
    for (std::size_t offset = 1; offset + sizeof(FrameStamp) <= static_cast<std::size_t>(body.size());
         offset += sizeof(FrameStamp)) {
        FrameStamp stamp;
        std::memcpy(&stamp, body.constData() + offset, sizeof stamp);
        append(stamp);
    }
    m_integrity = static_cast<Integrity>(body.front());
}

void FrameIndex::save(const QString& file) const {
    QByteArray body;
    {
        const std::scoped_lock lock(m_mutex);
        body.append(static_cast<char>(m_integrity));
        body.append(reinterpret_cast<const char*>(m_stamps.data()),
                    std::ssize(m_stamps) * qsizetype{sizeof(FrameStamp)});
    }
    QSaveFile out(file);
    if (QFileInfo(file).dir().mkpath(".") && out.open(QIODevice::WriteOnly)) {
        out.write(checksumOf(body) + body);
        out.commit();
    }
}

} // namespace enteron
