#include "media/repeats.h"

#include <opencv2/imgproc.hpp>

namespace enteron {
namespace {

// In 8-bit levels. Repeats in MPEG-2, MPEG-4 and H.264 at usual qualities stay below these, in the mean and in every
// patch of 3 × 3 luma or 2 × 2 chroma samples. A patch's limit rises from the first value to the second with the noise.
constexpr double mostMeanDifference = 1.5;
constexpr double noisyMeanDifference = 0.25;
constexpr std::array mostInLumaPatch{8.5, 12.0};
constexpr std::array mostInChromaPatch{6.0, 11.0};

bool isPlanarEightBit(const AVFrame& frame) {
    const AVPixFmtDescriptor* format = av_pix_fmt_desc_get(static_cast<AVPixelFormat>(frame.format));
    return format->nb_components == 3 && format->comp[0].depth == 8 && format->comp[2].plane == 2 &&
           (format->flags & AV_PIX_FMT_FLAG_RGB) == 0;
}

cv::Mat planeOf(const AVFrame& frame, int plane) {
    const AVPixFmtDescriptor* format = av_pix_fmt_desc_get(static_cast<AVPixelFormat>(frame.format));
    return {AV_CEIL_RSHIFT(frame.height, plane > 0 ? format->log2_chroma_h : 0),
            AV_CEIL_RSHIFT(frame.width, plane > 0 ? format->log2_chroma_w : 0), CV_8U, frame.data[plane],
            static_cast<std::size_t>(frame.linesize[plane])};
}

/// Noise cancels within a patch, and a spot does not.
bool patchesAgree(const cv::Mat& first, const cv::Mat& second, int side, double limit) {
    if (cv::norm(first, second, cv::NORM_INF) <= limit) {
        return true;
    }
    cv::Mat difference;
    cv::subtract(first, second, difference, cv::noArray(), CV_16S);
    cv::boxFilter(difference, difference, CV_16S, {side, side}, {-1, -1}, false, cv::BORDER_CONSTANT);
    return cv::norm(difference, cv::NORM_INF) <= limit * side * side;
}

} // namespace

bool isRepeatOf(const DecodedFrame& original, const DecodedFrame& frame) {
    const AVFrame& first = *original.frame;
    const AVFrame& second = *frame.frame;
    if (first.format != second.format || first.width != second.width || first.height != second.height) {
        return false;
    }
    if (original.stamp.hash == frame.stamp.hash || !isPlanarEightBit(first) || first.linesize[0] < 0) {
        return original.stamp.hash == frame.stamp.hash;
    }
    const double mean = cv::norm(planeOf(first, 0), planeOf(second, 0), cv::NORM_L1) / (first.width * first.height);
    const auto agrees = [&](int plane, int side, const std::array<double, 2>& limits) {
        return patchesAgree(planeOf(first, plane), planeOf(second, plane), side,
                            std::lerp(limits[0], limits[1], std::min(1.0, mean / noisyMeanDifference)));
    };
    return mean <= mostMeanDifference && agrees(0, 3, mostInLumaPatch) && agrees(1, 2, mostInChromaPatch) &&
           agrees(2, 2, mostInChromaPatch);
}

} // namespace enteron
