#include "media/deinterlacing.h"

#include <opencv2/imgproc.hpp>

namespace enteron {

void removeCombing(cv::Mat& rgb, bool topFieldFirst) {
    constexpr double codecNoise = 3;
    const int pairs = rgb.rows / 2;
    if (pairs < 2) {
        return;
    }
    const auto field = [&](int firstRow) {
        return cv::Mat(pairs, rgb.cols, rgb.type(), rgb.ptr(firstRow), 2 * rgb.step[0]);
    };
    const cv::Mat earlier = field(topFieldFirst ? 0 : 1).clone();
    cv::Mat later = field(topFieldFirst ? 1 : 0);
    cv::Mat padded;
    cv::copyMakeBorder(earlier, padded, topFieldFirst ? 0 : 1, topFieldFirst ? 1 : 0, 0, 0, cv::BORDER_REPLICATE);
    const cv::Mat above = padded.rowRange(0, pairs);
    const cv::Mat below = padded.rowRange(1, pairs + 1);
    const cv::Mat between = above * 0.5 + below * 0.5;

    const auto nearbyDifference = [](const cv::Mat& first, const cv::Mat& second) {
        cv::Mat difference;
        cv::absdiff(first, second, difference);
        cv::cvtColor(difference, difference, cv::COLOR_RGB2GRAY);
        cv::blur(difference, difference, {7, 3});
        return difference;
    };
    // In a whole picture a row is more like its neighbours than they are like each other.
    cv::Mat combed = nearbyDifference(later, between) > nearbyDifference(above, below) + codecNoise;
    cv::dilate(combed, combed, cv::Mat::ones(3, 7, CV_8U));
    between.copyTo(later, combed);
}

} // namespace enteron
