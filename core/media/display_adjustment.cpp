#include "media/display_adjustment.h"

#include <opencv2/imgproc.hpp>

namespace enteron {
namespace {

/// Both curves keep black and white where they are, so nothing is clipped away.
cv::Mat toneCurve(const DisplayAdjustment& adjustment) {
    cv::Mat curve(1, 256, CV_8U);
    const double steepness = std::pow(1.15, adjustment.contrast);
    for (int level = 0; level < 256; ++level) {
        const double lit = std::pow(level / 255.0, std::pow(0.87, adjustment.brightness));
        const double raised = std::pow(lit, steepness);
        curve.at<uchar>(level) = cv::saturate_cast<uchar>(255 * raised / (raised + std::pow(1 - lit, steepness)));
    }
    return curve;
}

/// Balances the picture's own mean colour to grey. Haemoglobin absorbs green, so what is left of red over green is
/// blood, and is doubled.
void enhanceRed(cv::Mat& pixels) {
    const cv::Scalar mean = cv::mean(pixels) + cv::Scalar::all(1);
    const double grey = (mean[0] + mean[1] + mean[2]) / 3;
    const double red = grey / mean[0];
    const double green = grey / mean[1];
    cv::transform(pixels, pixels,
                  cv::Matx33d(1.5 * red, -0.5 * green, 0, -0.7 * red, 1.7 * green, 0, -0.7 * red, 1.7 * green, 0));
    // What is less red than the mean would turn cyan, and stays grey.
    std::array<cv::Mat, 3> channels;
    cv::split(pixels, channels.data());
    const cv::Mat rest = cv::min(channels[0], channels[1]);
    cv::merge(std::array{channels[0], rest, rest}, pixels);
}

} // namespace

QImage adjusted(const QImage& picture, const DisplayAdjustment& adjustment) {
    if (adjustment == DisplayAdjustment() || picture.isNull()) {
        return picture;
    }
    QImage result = picture.copy();
    cv::Mat pixels(result.height(), result.width(), CV_8UC3, result.bits(), result.bytesPerLine());
    if (adjustment.enhancesRed) {
        enhanceRed(pixels);
    }
    if (adjustment.sharpness > 0) {
        cv::Mat blurred;
        cv::GaussianBlur(pixels, blurred, {5, 5}, 0);
        const double amount = 0.5 * adjustment.sharpness;
        cv::addWeighted(pixels, 1 + amount, blurred, -amount, 0, pixels);
    }
    cv::LUT(pixels, toneCurve(adjustment), pixels);
    return result;
}

} // namespace enteron
