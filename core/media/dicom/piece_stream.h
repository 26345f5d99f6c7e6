#pragma once

#include "media/dicom/dicom_file.h"
#include "media/ffmpeg.h"

#include <QFile>

namespace enteron {

/// The video inside a DICOM file, as one stream that FFmpeg can read and seek in.
class PieceStream {
public:
    explicit PieceStream(const QString& path);
    ~PieceStream();
    Q_DISABLE_COPY_MOVE(PieceStream)

    [[nodiscard]] AVIOContext* context() const { return m_context; }
    [[nodiscard]] const DicomFile& dicom() const { return m_dicom; }

private:
    int read(std::uint8_t* buffer, int size);
    std::int64_t seek(std::int64_t offset, int whence);

    DicomFile m_dicom;
    QFile m_file;
    /// Where in the stream each piece begins, and the stream's length.
    std::vector<qint64> m_starts{0};
    qint64 m_position = 0;
    AVIOContext* m_context = nullptr;
};

} // namespace enteron
