#pragma once

#include <QImage>

#include <opencv2/core.hpp>

namespace enteron {

/// The pixels of an RGB888 picture, shared and for reading only.
inline cv::Mat viewOf(const QImage& picture) {
    CV_Assert(picture.format() == QImage::Format_RGB888);
    return {picture.height(), picture.width(), CV_8UC3, const_cast<uchar*>(picture.constBits()),
            static_cast<std::size_t>(picture.bytesPerLine())};
}

/// As cv::imdecode with these flags, but empty for anything damaged.
cv::Mat decodeSamples(const QByteArray& encoded, int flags);

/// A copy of 8-bit RGB pixels.
inline QImage pictureOf(const cv::Mat& rgb) {
    return QImage(rgb.data, rgb.cols, rgb.rows, static_cast<qsizetype>(rgb.step[0]), QImage::Format_RGB888).copy();
}

} // namespace enteron
