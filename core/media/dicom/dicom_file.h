#pragma once

#include "study/dicom_identity.h"

#include <QImage>

#include <memory>

class DcmInputStream;

namespace enteron {

class PixelModule;

/// By its first bytes, whatever its name.
bool isDicom(const QByteArray& start);
bool isDicomFile(const QString& path);
bool isDicomDirectory(const QString& path);

/// A stretch of a file.
struct Piece {
    qint64 offset = 0;
    qint64 size = 0;
};

/// A DICOM object with pictures. Only its header is loaded. It is safe to read from several threads.
class DicomFile {
    Q_DECLARE_TR_FUNCTIONS(DicomFile)

public:
    struct Header {
        DicomIdentity identity;
        QString seriesUid;
        QString instanceUid;
        int seriesNumber = 0;
        int instanceNumber = 0;
        /// Of the first frame; invalid if it is not stated.
        QDateTime acquiredAt;
        /// Of each frame since the first, if that is a capsule's timing and not a video's playback rate.
        std::vector<double> seconds;
        int statedFrames = 1;
        /// MPEG-2, H.264 or HEVC, which FFmpeg reads from pieces().
        bool isVideo = false;

        [[nodiscard]] bool isStill() const { return statedFrames == 1 && !isVideo; }
    };

    /// From that file, or from `bytes` if there are any. Throws if it is damaged, has no picture, is not endoscopy, or
    /// lies past the limits.
    explicit DicomFile(QString path, QByteArray bytes = {});

    [[nodiscard]] const Header& header() const { return m_header; }
    /// Where the compressed pixel data lies.
    [[nodiscard]] const std::vector<Piece>& pieces() const { return m_pieces; }
    [[nodiscard]] bool isCutShort() const { return m_isCutShort; }

    /// Unless it is a video: the frames that are there, and each as RGB888.
    [[nodiscard]] int frameCount() const { return m_frameCount; }
    [[nodiscard]] QImage frame(int number) const;

private:
    [[nodiscard]] std::unique_ptr<QIODevice> open() const;
    void readHeader(DcmInputStream& stream);
    void findPieces(QIODevice& file);
    void groupPiecesIntoFrames(QIODevice& file);

    QString m_path;
    QByteArray m_bytes;
    Header m_header;
    std::shared_ptr<const PixelModule> m_pixels;
    qint64 m_pixelOffset = 0;
    std::vector<Piece> m_pieces;
    /// Each frame's first piece, and the end.
    std::vector<std::size_t> m_frameStarts;
    int m_frameCount = 0;
    bool m_isCutShort = false;
};

} // namespace enteron
