#include "media/model_input.h"

#include "media/endoscopic_field.h"
#include "media/opencv_view.h"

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

} // namespace

PreparedPicture prepareModelInput(const QImage& picture, int side, std::span<std::uint8_t> rgb) {
    CV_Assert(rgb.size() == static_cast<std::size_t>(side) * side * 3);
    const std::optional<QPolygonF> field = findEndoscopicField(picture);
    const int shortSide = std::min(picture.width(), picture.height());
    const QRect centre((picture.width() - shortSide) / 2, (picture.height() - shortSide) / 2, shortSide, shortSide);
    const cv::Rect crop = cropAround(field ? field->boundingRect().toRect() : centre, picture.size());

    cv::Mat input(side, side, CV_8UC3, rgb.data());
    scaleInto(viewOf(picture)(crop), input);

    cv::Mat outside(side, side, CV_8U, cv::Scalar(field ? 255 : 0));
    if (field) {
        std::vector<cv::Point> outline;
        for (const QPointF& point : *field) {
            outline.emplace_back(cvRound((point.x() - crop.x) * side / crop.width),
                                 cvRound((point.y() - crop.y) * side / crop.height));
        }
        cv::fillConvexPoly(outside, outline, 0);
        input.setTo(0, outside);
    }
    const cv::Scalar mean = cv::sum(input) / std::max(1, side * side - cv::countNonZero(outside));
    return {.fieldFound = field.has_value(), .meanColour = qRgb(cvRound(mean[0]), cvRound(mean[1]), cvRound(mean[2]))};
}

} // namespace enteron
