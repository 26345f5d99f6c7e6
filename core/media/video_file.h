#pragma once

#include "media/dicom/piece_stream.h"
#include "media/frame_index.h"

#include <QCoreApplication>

namespace enteron {

/// The packets of a file's main video stream. It opens that one local file and nothing else.
class VideoFile {
    Q_DECLARE_TR_FUNCTIONS(VideoFile)

public:
    explicit VideoFile(QString path);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] const AVStream& stream() const { return *m_stream; }
    /// From the header, so only a hint; 0 if it gives none.
    [[nodiscard]] int expectedFrames() const;

    /// False at the end. Throws if the disk fails, which is not the end.
    bool read(AVPacket& packet);
    /// What to give seek() to come back to the packet just read.
    [[nodiscard]] qint64 seekTargetOf(const AVPacket& packet) const;
    /// May land early or late.
    bool seek(qint64 target);

    /// Packets that were damaged or could not be parsed, so far.
    [[nodiscard]] int faults() const { return m_faults; }
    /// After reading from start to end: whether the header promised more.
    [[nodiscard]] bool endedEarly() const;

private:
    [[nodiscard]] bool seeksByBytes() const;
    [[nodiscard]] QString causeOfRefusal(int status) const;

    QString m_path;
    /// Of a DICOM file.
    std::unique_ptr<PieceStream> m_pieces;
    FormatHandle m_format;
    AVStream* m_stream = nullptr;
    qint64 m_lastBytePosition = 0;
    double m_lastSecond = 0;
    int m_faults = 0;
};

} // namespace enteron
