#include "media/endoscopic_field.h"

#include "media/opencv_view.h"

#include <opencv2/imgproc.hpp>

namespace enteron {
namespace {

constexpr int workingSide = 112;
/// Above a codec's noise on a flat border, and below most of a dark lumen.
constexpr int borderTolerance = 12;
/// In working pixels: wider than a line of burnt-in text.
constexpr int textThickness = 7;
constexpr double smallestShare = 0.08;

bool alike(const cv::Vec3b& a, const cv::Vec3b& b) {
    return cv::norm(cv::Vec3i(a) - cv::Vec3i(b), cv::NORM_INF) <= borderTolerance / 2.0;
}

/// Black, unless three corners share a colour that mucosa does not have: grey, white or blue.
cv::Scalar borderColour(const cv::Mat& small) {
    const std::array corners{small.at<cv::Vec3b>(0, 0), small.at<cv::Vec3b>(0, small.cols - 1),
                             small.at<cv::Vec3b>(small.rows - 1, 0),
                             small.at<cv::Vec3b>(small.rows - 1, small.cols - 1)};
    for (const cv::Vec3b& corner : corners) {
        const bool reddish = corner[0] > corner[2] + borderTolerance / 2;
        if (!reddish &&
            std::ranges::count_if(corners, [&](const cv::Vec3b& other) { return alike(corner, other); }) >= 3) {
            return {static_cast<double>(corner[0]), static_cast<double>(corner[1]), static_cast<double>(corner[2])};
        }
    }
    return {};
}

} // namespace

std::optional<QPolygonF> findEndoscopicField(const QImage& picture, FieldSearch search) {
    const double shrink = static_cast<double>(workingSide) / std::max(picture.width(), picture.height());
    const cv::Size size(std::max(1, cvRound(picture.width() * shrink)),
                        std::max(1, cvRound(picture.height() * shrink)));
    cv::Mat small;
    cv::resize(viewOf(picture), small, size, 0, 0, cv::INTER_LINEAR);

    const cv::Scalar border = borderColour(small);
    cv::Mat isBorder;
    cv::inRange(small, border - cv::Scalar::all(borderTolerance), border + cv::Scalar::all(borderTolerance), isBorder);
    const int thickness =
        search == FieldSearch::Strict ? std::min(size.width, size.height) / 10 * 2 + 1 : textThickness;
    cv::Mat lit;
    cv::morphologyEx(~isBorder, lit, cv::MORPH_OPEN, cv::Mat::ones(thickness, thickness, CV_8U), {-1, -1}, 1,
                     cv::BORDER_CONSTANT, 0);

    std::vector<std::vector<cv::Point>> regions;
    cv::findContours(lit, regions, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    const auto area = [](const std::vector<cv::Point>& region) { return cv::contourArea(region); };
    const auto largest = std::ranges::max_element(regions, {}, area);
    if (largest == regions.end() || area(*largest) < smallestShare * size.area()) {
        return std::nullopt;
    }

    // A dark fold can cut the field in two. Its parts lie within one square, whereas insets and logos lie beside it.
    const cv::Rect bounds = cv::boundingRect(*largest);
    const int side = std::max(bounds.width, bounds.height);
    std::vector<cv::Point> corners;
    for (const auto& region : regions) {
        const cv::Rect joined = bounds | cv::boundingRect(region);
        const bool fits = std::max(joined.width, joined.height) <= std::max(side, std::min(size.width, size.height));
        if (fits && area(region) >= area(*largest) / (search == FieldSearch::Strict ? 1 : 10)) {
            for (const cv::Point& pixel : region) {
                corners.insert(corners.end(),
                               {pixel, pixel + cv::Point(1, 0), pixel + cv::Point(0, 1), pixel + cv::Point(1, 1)});
            }
        }
    }
    std::vector<cv::Point> hull;
    cv::convexHull(corners, hull);
    QPolygonF outline;
    for (const cv::Point& point : hull) {
        outline.append({static_cast<double>(point.x) * picture.width() / size.width,
                        static_cast<double>(point.y) * picture.height() / size.height});
    }
    return outline;
}

} // namespace enteron
