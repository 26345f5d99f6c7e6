#include "media/still_quality.h"

#include "media/colour_counts.h"
#include "media/endoscopic_field.h"
#include "media/opencv_view.h"

#include <QRegularExpression>
#include <QTransform>

#include <opencv2/imgproc.hpp>

namespace enteron {
namespace {

/// Pictures are judged at about the size of the training data's, so that sharpness means the same for all.
constexpr double workingSide = 640;
constexpr double smallestRegion = 128;

constexpr double leastDetail = 0.003;

cv::Mat regionOf(const QImage& picture, QRectF pixels) {
    const double shrink = std::min(1.0, workingSide / std::max(picture.width(), picture.height()));
    const QPointF centre = pixels.center();
    pixels.setSize(pixels.size().expandedTo(QSizeF(smallestRegion, smallestRegion) / shrink));
    pixels.moveCenter(centre);
    const QRect crop = pixels.toAlignedRect() & picture.rect();
    cv::Mat region;
    cv::resize(viewOf(picture)(cv::Rect(crop.x(), crop.y(), crop.width(), crop.height())), region,
               {std::max(1, cvRound(crop.width() * shrink)), std::max(1, cvRound(crop.height() * shrink))}, 0, 0,
               cv::INTER_AREA);
    return region;
}

QRectF middleOfField(const QImage& picture) {
    const QRectF field = findEndoscopicField(picture).value_or(QRectF(picture.rect())).boundingRect();
    return field.adjusted(field.width() / 7, field.height() / 7, -field.width() / 7, -field.height() / 7);
}

bool hasMucosasColours(const cv::Mat3b& region) {
    ColourCounts counts;
    for (const cv::Vec3b& pixel : region) {
        counts.add(pixel[0], pixel[1], pixel[2]);
    }
    return counts.grey < 0.7 * counts.lit && counts.foreign < 0.2 * counts.lit;
}

/// The strength of structures a few pixels across, above sensor noise, relative to the brightness.
double detailOf(const cv::Mat& grey) {
    cv::Mat fine;
    cv::Mat coarse;
    cv::GaussianBlur(grey, fine, {}, 0.8);
    cv::GaussianBlur(grey, coarse, {}, 1.6);
    return cv::norm(fine, coarse, cv::NORM_L1) / cv::sum(grey)[0];
}

} // namespace

StillQuality qualityOf(const QImage& picture, const std::optional<QRectF>& box) {
    const QRectF middle = middleOfField(picture);
    const cv::Mat region =
        regionOf(picture, box ? QTransform::fromScale(picture.width(), picture.height()).mapRect(*box) : middle);
    cv::Mat grey;
    cv::cvtColor(region, grey, cv::COLOR_RGB2GRAY);
    grey.convertTo(grey, CV_32F);
    if (cv::mean(grey)[0] < ColourCounts::darkestLevel) {
        return StillQuality::TooDark;
    }
    if (!hasMucosasColours(regionOf(picture, middle))) {
        return StillQuality::NotEndoscopic;
    }
    return detailOf(grey) < leastDetail ? StillQuality::Blurred : StillQuality::Good;
}

QString guessLightMode(const QImage& picture, const QString& fileName) {
    static const QRegularExpression token("(?<![a-z])(wl|nbi|fice|bli|lci)(?![a-z])");
    if (const QRegularExpressionMatch match = token.match(fileName.toLower()); match.hasMatch()) {
        return match.captured();
    }
    // The modes' colours overlap, so only the clear ends are told apart.
    const cv::Scalar mean = cv::mean(regionOf(picture, middleOfField(picture)));
    const double greenToRed = mean[1] / mean[0];
    const double blueToGreen = mean[2] / mean[1];
    if (greenToRed > 0.85 && blueToGreen > 0.7 && blueToGreen < 0.92) {
        return "nbi";
    }
    return greenToRed < 0.7 && blueToGreen > 0.8 ? "wl" : QString();
}

} // namespace enteron
