#pragma once

#include "media/dicom/toolkit.h"

#include <QImage>

#include <mutex>

namespace enteron {

/// What a DICOM header says about its pixels: all that is needed to turn one frame's bytes into a picture.
class PixelModule {
    Q_DECLARE_TR_FUNCTIONS(PixelModule)

public:
    /// Throws, naming `path`, if such pixels cannot be read or lie past the limits.
    PixelModule(DcmDataset& dataset, const QString& path);

    [[nodiscard]] const DcmXfer& syntax() const { return m_syntax; }
    [[nodiscard]] bool isCompressed() const { return m_syntax.usesEncapsulatedFormat(); }
    [[nodiscard]] bool isVideo() const;
    /// Uncompressed.
    [[nodiscard]] qint64 frameBytes() const;

    /// RGB888; null if the bytes are damaged.
    [[nodiscard]] QImage render(const QByteArray& frame) const;

private:
    [[nodiscard]] bool isJpeg2000() const;
    [[nodiscard]] bool fill(DcmDataset& dataset, const QByteArray& frame) const;

    DcmXfer m_syntax;
    QString m_colours;
    QSize m_size;
    int m_samples = 0;
    int m_bits = 0;
    /// Even reading a data set moves a cursor in it.
    mutable std::mutex m_mutex;
    DcmDataset m_attributes;
};

} // namespace enteron
