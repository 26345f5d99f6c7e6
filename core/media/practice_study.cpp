#include "media/practice_study.h"

#include "media/opencv_view.h"
#include "study/file_writing.h"

#include <QDir>

#include <opencv2/imgproc.hpp>

#include <numbers>

namespace enteron {
namespace {

constexpr int side = 400;
constexpr float fieldRadius = 0.485F * side;
constexpr float pi = std::numbers::pi_v<float>;
/// The wall is a texture rolled into a tube: x runs along the bowel and y around it.
const cv::Size wallSize(6400, 900);
constexpr int wallPixelsPerFrame = 24;
/// A wall pixel this far ahead of the capsule is seen at the edge of the field.
constexpr float edgeDepth = 150;

/// Smooth noise of unit deviation, with features of about that size.
cv::Mat noise(cv::RNG& random, cv::Size feature) {
    cv::Mat coarse(wallSize.height / feature.height + 1, wallSize.width / feature.width + 1, CV_32F);
    random.fill(coarse, cv::RNG::NORMAL, 0, 1);
    coarse.row(0).copyTo(coarse.row(coarse.rows - 1)); // No seam where the tube closes.
    cv::Mat smooth;
    cv::resize(coarse, smooth, wallSize, 0, 0, cv::INTER_CUBIC);
    return smooth;
}

/// Blends a ragged patch of colour into the wall.
void stain(cv::Mat3f& wall, const cv::Mat1f& raggedness, cv::Point centre, int radius, const cv::Vec3f& colour) {
    for (int y = centre.y - 2 * radius; y < centre.y + 2 * radius; ++y) {
        for (int x = centre.x - 2 * radius; x < centre.x + 2 * radius; ++x) {
            const auto distance = static_cast<float>(cv::norm(cv::Point(x, y) - centre) / radius);
            const float cover = std::clamp(2.2F * (1 - distance + 0.17F * raggedness(y, x)), 0.0F, 0.9F);
            wall(y, x) += cover * (colour * (wall(y, x)[0] / 205) - wall(y, x));
        }
    }
}

cv::Mat3f drawWall() {
    cv::RNG random(7);
    const cv::Mat1f bend = noise(random, {260, 150});
    const cv::Mat1f tint = noise(random, {200, 180});
    const cv::Mat1f mottle = noise(random, {22, 22});
    const cv::Mat1f villi = noise(random, {3, 3});
    cv::Mat3f wall(wallSize);
    wall.forEach([&](cv::Vec3f& pixel, const int* at) {
        const int y = at[0];
        const int x = at[1];
        const float along = static_cast<float>(x) / 170 + 0.5F * bend(y, x);
        const float phase = along - std::floor(along);
        // Each fold rises slowly and ends in a shadow.
        const float fold = 0.7F + 0.36F * std::sin(pi * std::pow(phase, 1.7F));
        const float light = fold * (1 + 0.05F * villi(y, x) + 0.012F * mottle(y, x));
        pixel = cv::Vec3f(205, 128 + 1.5F * tint(y, x), 78 - tint(y, x)) * light;
        pixel[2] *= std::min(1.0F, light + 0.1F);
    });
    const cv::Mat1f raggedness = noise(random, {6, 6});
    stain(wall, raggedness, {1250, 250}, 20, {200, 42, 36});
    stain(wall, raggedness, {3100, 640}, 42, {196, 78, 58});
    stain(wall, raggedness, {3100, 640}, 24, {228, 205, 165});
    stain(wall, raggedness, {4900, 420}, 110, {150, 20, 18});
    return wall;
}

/// The view down the tube, drawn once with room for the lumen to wander.
struct Tunnel {
    static constexpr int wander = 52;
    static constexpr int size = side + 2 * wander;

    cv::Mat2f wallPoints = cv::Mat2f(size, size);
    cv::Mat3f depthLight = cv::Mat3f(size, size);
    cv::Mat3f lensLight = cv::Mat3f(side, side);

    Tunnel() {
        wallPoints.forEach([this](cv::Vec2f& point, const int* at) {
            const cv::Point2f ray = cv::Point2f(cv::Point(at[1], at[0])) - cv::Point2f(size, size) / 2;
            const float reach = std::max(0.02F, std::sqrt(ray.dot(ray)) / fieldRadius);
            point = {edgeDepth * (1 - 1.3F * std::log(reach)),
                     std::atan2(ray.y, ray.x) / (2 * pi) * static_cast<float>(wallSize.height)};
            const float lit = 1 - 0.97F * std::exp(-6 * reach * reach);
            depthLight(at[0], at[1]) = {lit, std::pow(lit, 1.2F), std::pow(lit, 1.4F)};
        });
        lensLight.forEach([](cv::Vec3f& light, const int* at) {
            const auto reach =
                static_cast<float>(cv::norm(cv::Point(at[1] - side / 2, at[0] - side / 2)) / fieldRadius);
            light = cv::Vec3f::all(std::clamp((1 - reach) * fieldRadius, 0.0F, 1.0F) * (1.08F - 0.28F * reach * reach));
        });
    }
};

cv::Mat drawFrame(const cv::Mat3f& wall, const Tunnel& tunnel, int frame) {
    const cv::Rect view(cvRound(Tunnel::wander * (1 + std::sin(frame / 17.0))),
                        cvRound(Tunnel::wander * (1 + std::cos(frame / 23.0))), side, side);
    cv::Mat2f wallPoints = tunnel.wallPoints(view).clone();
    for (cv::Vec2f& point : wallPoints) {
        point += cv::Vec2f(cv::Vec2i(frame * wallPixelsPerFrame, frame * 3));
    }
    cv::Mat seen;
    cv::remap(wall, seen, wallPoints, {}, cv::INTER_LINEAR, cv::BORDER_WRAP);
    cv::Mat picture;
    cv::multiply(seen.mul(tunnel.depthLight(view).clone()), tunnel.lensLight, picture, 1, CV_8U);
    cv::putText(picture, "SYNTHETIC", {5, 15}, cv::FONT_HERSHEY_SIMPLEX, 0.42, cv::Scalar::all(220), 1, cv::LINE_AA);
    return picture;
}

} // namespace

void writePracticeStudy(const QString& folder) {
    makeFolder(folder);
    const cv::Mat3f wall = drawWall();
    const Tunnel tunnel;
    for (int frame = 0; frame < practiceFrameCount; ++frame) {
        const QImage picture = pictureOf(drawFrame(wall, tunnel, frame));
        writeFile(QDir(folder).filePath(QString("synthetic_%1.jpg").arg(frame)),
                  [&](QIODevice& out) { picture.save(&out, "JPEG", 90); });
    }
}

} // namespace enteron
