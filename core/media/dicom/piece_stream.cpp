#include "media/dicom/piece_stream.h"

#include "study/error.h"

namespace enteron {

PieceStream::PieceStream(const QString& path) : m_dicom(path), m_file(path) {
    if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw Error(DicomFile::tr("%1 cannot be read: %2.").arg(path, m_file.errorString()));
    }
    for (const Piece& piece : m_dicom.pieces()) {
        m_starts.push_back(m_starts.back() + piece.size);
    }
    constexpr int bufferBytes = 1 << 16;
    m_context = avio_alloc_context(
        static_cast<uchar*>(av_malloc(bufferBytes)), bufferBytes, 0, this,
        [](void* self, std::uint8_t* buffer, int size) { return static_cast<PieceStream*>(self)->read(buffer, size); },
        nullptr,
        [](void* self, std::int64_t offset, int whence) {
            return static_cast<PieceStream*>(self)->seek(offset, whence);
        });
}

PieceStream::~PieceStream() {
    av_free(m_context->buffer);
    avio_context_free(&m_context);
}

int PieceStream::read(std::uint8_t* buffer, int size) {
    const auto next = std::ranges::upper_bound(m_starts, m_position);
    if (next == m_starts.end()) {
        return AVERROR_EOF;
    }
    const auto piece = next - m_starts.begin() - 1;
    m_file.seek(m_dicom.pieces()[piece].offset + m_position - m_starts[piece]);
    const qint64 count = m_file.read(reinterpret_cast<char*>(buffer), std::min<qint64>(size, *next - m_position));
    if (count <= 0) {
        return AVERROR(EIO);
    }
    m_position += count;
    return static_cast<int>(count);
}

std::int64_t PieceStream::seek(std::int64_t offset, int whence) {
    if ((whence & AVSEEK_SIZE) != 0) {
        return m_starts.back();
    }
    // FFmpeg turns its other seeks into this kind.
    return whence == SEEK_SET && offset >= 0 ? m_position = offset : AVERROR(EINVAL);
}

} // namespace enteron
