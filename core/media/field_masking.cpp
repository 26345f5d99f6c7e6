#include "media/field_masking.h"

#include "media/endoscopic_field.h"
#include "media/model_input.h"
#include "media/opencv_view.h"

#include <QTransform>

#include <opencv2/imgproc.hpp>

namespace enteron {

std::vector<QRectF> standingText(std::span<const QImage> pictures) {
    constexpr std::size_t fewest = 4;
    constexpr int leastContrast = 50;
    if (pictures.size() < fewest) {
        return {};
    }
    const cv::Size size = viewOf(pictures.front()).size();
    const int stroke = std::max(3, size.height / 60);
    cv::Mat votes = cv::Mat::zeros(size, CV_8U);
    for (const QImage& picture : pictures) {
        cv::Mat strokes;
        cv::cvtColor(viewOf(picture), strokes, cv::COLOR_RGB2GRAY);
        cv::resize(strokes, strokes, size);
        cv::morphologyEx(strokes, strokes, cv::MORPH_TOPHAT, cv::Mat::ones(stroke, stroke, CV_8U));
        cv::add(votes, 1, votes, strokes > leastContrast);
    }
    // Not in all: white letters vanish on a glare. The margin takes in a clock's last digits.
    cv::Mat lines;
    cv::dilate(votes > 0.6 * static_cast<double>(pictures.size()), lines, cv::Mat::ones(2 * stroke, 7 * stroke, CV_8U));
    std::vector<std::vector<cv::Point>> regions;
    cv::findContours(lines, regions, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    std::vector<QRectF> boxes;
    for (const std::vector<cv::Point>& region : regions) {
        const cv::Rect box = cv::boundingRect(region);
        boxes.push_back(QTransform::fromScale(1.0 / size.width, 1.0 / size.height)
                            .mapRect(QRectF(box.x, box.y, box.width, box.height)));
    }
    return boxes;
}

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
    for (const QRectF& mask : masks) {
        const QRect box = QTransform::fromScale(picture.width(), picture.height()).mapRect(mask).toAlignedRect();
        cv::rectangle(pixels, cv::Rect(box.x(), box.y(), box.width(), box.height()), cv::Scalar(), cv::FILLED);
    }
    return pictureOf(pixels);
}

} // namespace enteron
