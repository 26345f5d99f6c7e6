#include "media/field_masking.h"

#include "media/burnt_in_text.h"
#include "media/endoscopic_field.h"
#include "media/model_input.h"
#include "media/opencv_view.h"

#include <QTransform>

#include <opencv2/imgproc.hpp>

namespace enteron {

std::optional<QImage> fieldAlone(const QImage& picture, std::span<const QRectF> masks) {
    const std::optional<QPolygonF> field = findEndoscopicField(picture, FieldSearch::Strict);
    if (!field) {
        return std::nullopt;
    }
    std::vector<cv::Point> outline;
    for (const QPointF& point : *field) {
        outline.emplace_back(cvRound(point.x()), cvRound(point.y()));
    }
    cv::Mat kept = cv::Mat::zeros(viewOf(picture).size(), CV_8U);
    cv::fillConvexPoly(kept, outline, 255);
    cv::Mat pixels = cv::Mat::zeros(kept.size(), CV_8UC3);
    viewOf(picture).copyTo(pixels, kept);
    if (!isAssessable({pixels.data, pixels.total() * 3})) {
        return std::nullopt;
    }
    std::vector<QRectF> all = linesOfText(picture);
    all.append_range(masks);
    for (const QRectF& mask : all) {
        const QRect box = QTransform::fromScale(picture.width(), picture.height()).mapRect(mask).toAlignedRect();
        cv::rectangle(pixels, cv::Rect(box.x(), box.y(), box.width(), box.height()), cv::Scalar(), cv::FILLED);
    }
    return pictureOf(pixels);
}

} // namespace enteron
