#include "media/model_input.h"

#include "media/colour_counts.h"
#include "media/endoscopic_field.h"
#include "media/opencv_view.h"

#include <QTransform>

#include <opencv2/imgproc.hpp>

namespace enteron {
namespace {

/// Callers already run one picture on each core.
[[maybe_unused]] const bool openCvIsSerial = (cv::setNumThreads(0), true);

/// The square around the field, inside the picture as far as it fits. A field wider than the picture is high keeps
/// its whole width and is squeezed, so that nothing of it is lost.
cv::Rect cropAround(const QRect& field, const QSize& picture) {
    const int side = std::max(field.width(), field.height());
    const int width = std::min(side, picture.width());
    const int height = std::min(side, picture.height());
    return {std::clamp(field.x() - (width - field.width()) / 2, 0, picture.width() - width),
            std::clamp(field.y() - (height - field.height()) / 2, 0, picture.height() - height), width, height};
}

/// Halves by averaging while that is possible, as interpolation alone would alias, and general area scaling is slow.
void scaleInto(cv::Mat source, cv::Mat& target) {
    while (source.cols >= 2 * target.cols && source.rows >= 2 * target.rows) {
        cv::Mat half;
        cv::resize(source(cv::Rect(0, 0, source.cols / 2 * 2, source.rows / 2 * 2)), half, {}, 0.5, 0.5,
                   cv::INTER_AREA);
        source = half;
    }
    cv::resize(source, target, target.size(), 0, 0, cv::INTER_LINEAR);
}

/// A polyp is judged against the mucosa beside it.
cv::Rect cropWithMargin(const QRectF& box, const QSize& picture) {
    constexpr double margin = 0.4;
    const QRectF pixels = QTransform::fromScale(picture.width(), picture.height()).mapRect(box);
    const double width = margin * std::max(pixels.width(), pixels.height());
    const QRect crop = pixels.adjusted(-width, -width, width, width).toAlignedRect() & QRect({}, picture);
    CV_Assert(!crop.isEmpty());
    return {crop.x(), crop.y(), crop.width(), crop.height()};
}

} // namespace

bool isAssessable(std::span<const std::uint8_t> rgb) {
    constexpr std::size_t stride = std::size_t{3} * 13;
    ColourCounts counts;
    for (std::size_t i = 0; i + 2 < rgb.size(); i += stride) {
        counts.add(rgb[i], rgb[i + 1], rgb[i + 2]);
    }
    // Looser than for a still, since a frame that is wrongly refused is a frame without a score.
    return counts.lit > 0.02 * static_cast<double>(rgb.size()) / stride && counts.grey < 0.9 * counts.lit &&
           counts.foreign < 0.3 * counts.lit;
}

PreparedPicture prepareModelInput(const QImage& picture, QSize size, std::span<std::uint8_t> rgb,
                                  const std::optional<QRectF>& box) {
    cv::ipp::setUseIPP(false); // It asks for the processor's make at each call, which is slow in a virtual machine.
    cv::Mat input(size.height(), size.width(), CV_8UC3, rgb.data());
    CV_Assert(rgb.size() == input.total() * 3);
    const std::optional<QPolygonF> field = box ? std::nullopt : findEndoscopicField(picture);
    const int shortSide = std::min(picture.width(), picture.height());
    const QRect centre((picture.width() - shortSide) / 2, (picture.height() - shortSide) / 2, shortSide, shortSide);
    const QRect lit = field ? field->boundingRect().toRect() : centre;
    const cv::Rect crop = box ? cropWithMargin(*box, picture.size()) : cropAround(lit, picture.size());
    scaleInto(viewOf(picture)(crop), input);

    cv::Mat outside(input.size(), CV_8U, cv::Scalar(field ? 255 : 0));
    if (field) {
        std::vector<cv::Point> outline;
        for (const QPointF& point : *field) {
            outline.emplace_back(cvRound((point.x() - crop.x) * input.cols / crop.width),
                                 cvRound((point.y() - crop.y) * input.rows / crop.height));
        }
        cv::fillConvexPoly(outside, outline, 0);
        input.setTo(0, outside);
    }
    const cv::Scalar mean = cv::sum(input) / std::max(1, input.size().area() - cv::countNonZero(outside));
    return {.fieldFound = box || field,
            .meanColour = qRgb(cvRound(mean[0]), cvRound(mean[1]), cvRound(mean[2])),
            .region = QTransform::fromScale(1.0 / picture.width(), 1.0 / picture.height())
                          .mapRect(QRectF(crop.x, crop.y, crop.width, crop.height))};
}

} // namespace enteron
