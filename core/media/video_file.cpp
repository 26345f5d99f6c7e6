#include "media/video_file.h"

#include "media/limits.h"
#include "study/error.h"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>

#include <span>

namespace enteron {
namespace {

/// Containers only. Playlists and scripts, which name other files or addresses, are left out.
constexpr auto allowedFormats = "mov,avi,asf,matroska,mpeg,mpegts,mpegvideo,h264,hevc,m4v,mjpeg,flv,ogg,mxf,dv,"
                                "yuv4mpegpipe,ivf,nut,gif";
constexpr int mostFaultsInARow = 1000;

QByteArray startOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(1 << 16) : QByteArray();
}

/// The size that an AVI or ASF header states. Their demuxers fit the duration to a file that was cut short.
quint64 statedSize(const QByteArray& start) {
    if (start.startsWith("RIFF") && start.size() >= 8) {
        const auto size = qFromLittleEndian<quint32>(start.constData() + 4);
        return size == std::numeric_limits<quint32>::max() ? 0 : size;
    }
    constexpr qsizetype sizeField = 40;
    const qsizetype asfProperties = start.indexOf(QByteArray::fromHex("a1dcab8c47a9cf118ee400c00c205365"));
    if (asfProperties >= 0 && asfProperties + sizeField + 8 <= start.size()) {
        return qFromLittleEndian<quint64>(start.constData() + asfProperties + sizeField);
    }
    return 0;
}

/// The largest moving picture: not cover art, and not a preview.
AVStream* mainVideoStream(const AVFormatContext& format) {
    AVStream* best = nullptr;
    const auto area = [](const AVStream* stream) { return qint64{stream->codecpar->width} * stream->codecpar->height; };
    for (AVStream* stream : std::span(format.streams, format.nb_streams)) {
        if (stream->codecpar->codec_type == AVMEDIA_TYPE_VIDEO &&
            (stream->disposition & AV_DISPOSITION_ATTACHED_PIC) == 0 &&
            (best == nullptr || area(stream) > area(best))) {
            best = stream;
        }
    }
    return best;
}

} // namespace

VideoFile::VideoFile(QString path) : m_path(std::move(path)) {
    av_log_set_level(AV_LOG_QUIET);
    if (isDicomFile(m_path)) {
        m_pieces = std::make_unique<PieceStream>(m_path);
    }
    AVDictionary* options = nullptr;
    av_dict_set(&options, "protocol_whitelist", "file", 0);
    av_dict_set(&options, "format_whitelist", allowedFormats, 0);
    AVFormatContext* format = avformat_alloc_context();
    format->pb = m_pieces ? m_pieces->context() : nullptr;
    int status = avformat_open_input(&format, ("file:" + QFile::encodeName(m_path)).constData(), nullptr, &options);
    av_dict_free(&options);
    m_format.reset(format);
    if (status >= 0) {
        // Probing decodes a few pictures, which must not be allocated if they lie past the limit.
        std::vector<AVDictionary*> limits(format->nb_streams);
        for (AVDictionary*& limit : limits) {
            av_dict_set_int(&limit, "max_pixels", mostPixels, 0);
        }
        status = avformat_find_stream_info(format, limits.data());
        for (AVDictionary*& limit : limits) {
            av_dict_free(&limit);
        }
    }
    if (status < 0) {
        throw Error(causeOfRefusal(status));
    }
    m_stream = mainVideoStream(*format);
    if (m_stream == nullptr) {
        throw Error(tr("%1 has no video in it.").arg(m_path));
    }
    requireSizeWithinLimit(m_path, {m_stream->codecpar->width, m_stream->codecpar->height});
    requireLengthWithinLimit(m_path, avformat_index_get_entries_count(m_stream));
}

QString VideoFile::causeOfRefusal(int status) const {
    const QByteArray start = startOf(m_path);
    if (start.mid(4, 4) == "ftyp") {
        return tr("%1 is cut short or damaged: the table of contents that an MP4 or MOV file needs is missing. "
                  "Copy or export it again.")
            .arg(m_path);
    }
    if (status == AVERROR_INVALIDDATA || status == AVERROR(EINVAL) || status == AVERROR_EOF) {
        return tr("%1 is not a video that Enteron can read, or its beginning is damaged.").arg(m_path);
    }
    return tr("%1 cannot be read: %2.").arg(m_path, ffmpegMessage(status));
}

int VideoFile::expectedFrames() const {
    if (m_pieces) {
        return m_pieces->dicom().header().statedFrames;
    }
    const AVRational rate = m_stream->avg_frame_rate.num > 0 ? m_stream->avg_frame_rate : m_stream->r_frame_rate;
    const double byDuration = m_format->duration > 0 && rate.den > 0
                                  ? static_cast<double>(m_format->duration) / AV_TIME_BASE * av_q2d(rate)
                                  : 0;
    return static_cast<int>(
        std::min(m_stream->nb_frames > 0 ? static_cast<double>(m_stream->nb_frames) : byDuration, 1e8));
}

bool VideoFile::read(AVPacket& packet) {
    for (int faultsInARow = 0; faultsInARow < mostFaultsInARow;) {
        av_packet_unref(&packet);
        const int status = av_read_frame(m_format.get(), &packet);
        if (const int diskError = m_format->pb->error; status < 0 && diskError < 0 && diskError != AVERROR_EOF) {
            throw Error(tr("%1 cannot be read: %2.").arg(m_path, ffmpegMessage(diskError)));
        }
        if (status == AVERROR_EOF) {
            return false;
        }
        if (status < 0) {
            m_faults += status == AVERROR(EAGAIN) ? 0 : 1;
            ++faultsInARow;
            continue;
        }
        if (const qint64 time = packet.pts != AV_NOPTS_VALUE ? packet.pts : packet.dts; time != AV_NOPTS_VALUE) {
            const double unit = av_q2d(m_format->streams[packet.stream_index]->time_base);
            m_lastSecond =
                std::max(m_lastSecond, (static_cast<double>(time) + static_cast<double>(packet.duration)) * unit);
        }
        if (packet.stream_index == m_stream->index) {
            m_faults += (packet.flags & AV_PKT_FLAG_CORRUPT) != 0 ? 1 : 0;
            m_lastBytePosition = packet.pos >= 0 ? packet.pos : m_lastBytePosition;
            return true;
        }
    }
    return false;
}

bool VideoFile::seeksByBytes() const {
    const int flags = m_format->iformat->flags;
    return (flags & (AVFMT_TS_DISCONT | AVFMT_NOTIMESTAMPS)) != 0 && (flags & AVFMT_NO_BYTE_SEEK) == 0;
}

qint64 VideoFile::seekTargetOf(const AVPacket& packet) const {
    static_assert(FrameStamp::unknown == AV_NOPTS_VALUE);
    if (seeksByBytes()) {
        return m_lastBytePosition;
    }
    return packet.pts != AV_NOPTS_VALUE ? packet.pts : packet.dts;
}

bool VideoFile::seek(qint64 target) {
    return av_seek_frame(m_format.get(), m_stream->index, target,
                         seeksByBytes() ? AVSEEK_FLAG_BYTE : AVSEEK_FLAG_BACKWARD) >= 0;
}

bool VideoFile::endedEarly() const {
    const qint64 size = avio_size(m_format->pb);
    if (m_pieces ? m_pieces->dicom().isCutShort() : std::cmp_greater(statedSize(startOf(m_path)), size)) {
        return true;
    }
    // A transport stream states no length, but ends with a whole packet.
    if (std::int64_t packet = 0;
        av_opt_get_int(m_format.get(), "ts_packetsize", AV_OPT_SEARCH_CHILDREN, &packet) >= 0 && packet > 0) {
        return size % packet != 0;
    }
    for (int i = 0; i < avformat_index_get_entries_count(m_stream); ++i) {
        const AVIndexEntry* entry = avformat_index_get_entry(m_stream, i);
        if (entry->pos + entry->size > size) {
            return true;
        }
    }
    // Only Matroska is left that states a duration of its own; the last frame's may be missing from it.
    constexpr double toleranceSeconds = 0.5;
    return QByteArrayView(m_format->iformat->name).startsWith("matroska") &&
           m_format->duration_estimation_method == AVFMT_DURATION_FROM_STREAM &&
           static_cast<double>(m_format->duration) / AV_TIME_BASE > m_lastSecond + toleranceSeconds;
}

} // namespace enteron
