#include "media/burnt_in_text.h"

#include "media/opencv_view.h"

#include <QTransform>

#include <opencv2/imgproc.hpp>

namespace enteron {
namespace {

int thickestStroke(cv::Size size) {
    return std::max(5, size.height / 60) | 1;
}

/// What is thin, and much brighter than its surroundings.
cv::Mat strokesOf(const QImage& picture, cv::Size size) {
    constexpr int leastContrast = 50;
    cv::Mat grey;
    cv::cvtColor(viewOf(picture), grey, cv::COLOR_RGB2GRAY);
    cv::resize(grey, grey, size);
    cv::morphologyEx(grey, grey, cv::MORPH_TOPHAT, cv::Mat::ones(thickestStroke(size), thickestStroke(size), CV_8U));
    return grey > leastContrast;
}

std::vector<cv::Rect> regionsOf(const cv::Mat& mask, cv::Point offset = {}) {
    cv::Mat labels;
    cv::Mat figures;
    cv::Mat centres;
    std::vector<cv::Rect> regions;
    for (int i = cv::connectedComponentsWithStats(mask, labels, figures, centres) - 1; i > 0; --i) {
        const int* box = figures.ptr<int>(i);
        regions.push_back(
            cv::Rect(box[cv::CC_STAT_LEFT], box[cv::CC_STAT_TOP], box[cv::CC_STAT_WIDTH], box[cv::CC_STAT_HEIGHT]) +
            offset);
    }
    return regions;
}

QRectF inFractions(const cv::Rect& box, cv::Size size) {
    return QTransform::fromScale(1.0 / size.width, 1.0 / size.height)
        .mapRect(QRectF(box.x, box.y, box.width, box.height));
}

} // namespace

std::vector<QRectF> linesOfText(const QImage& picture) {
    constexpr int fewestLetters = 4;
    const cv::Size size = viewOf(picture).size();
    std::vector<cv::Rect> shapes = regionsOf(strokesOf(picture, size));
    std::erase_if(shapes, [&](const cv::Rect& shape) {
        return shape.height < std::max(5, size.height / 100) || shape.height > size.height / 12;
    });
    std::ranges::sort(shapes, {}, &cv::Rect::x);
    std::vector<QRectF> boxes;
    for (auto first = shapes.begin(); first != shapes.end(); ++first) {
        // Glints are thin and bright too, but do not stand side by side on one baseline.
        const int height = first->height;
        cv::Rect line = *first;
        int letters = 0;
        for (auto next = first; next != shapes.end() && next->x < line.br().x + height; ++next) {
            const int offLine = std::min(std::abs(next->br().y - first->br().y), std::abs(next->y - first->y));
            if (offLine <= std::max(1, height / 10) && std::abs(next->height - height) <= height / 2) {
                line |= *next;
                letters += std::clamp(next->width / height, 1, 3); // Small letters run together.
            }
        }
        if (letters >= fewestLetters) {
            boxes.push_back(inFractions(line - cv::Point(3 * height, height) + cv::Size(6 * height, 2 * height), size));
        }
    }
    return boxes;
}

std::vector<QRectF> standingText(std::span<const QImage> pictures) {
    constexpr std::size_t fewest = 4;
    if (pictures.size() < fewest) {
        return {};
    }
    const cv::Size size = viewOf(pictures.front()).size();
    cv::Mat votes = cv::Mat::zeros(size, CV_8U);
    for (const QImage& picture : pictures) {
        cv::add(votes, 1, votes, strokesOf(picture, size));
    }
    // Not in all: white letters vanish on a glare. The margin takes in a clock's last digits.
    const int stroke = thickestStroke(size);
    cv::Mat lines;
    cv::dilate(votes > 0.6 * static_cast<double>(pictures.size()), lines, cv::Mat::ones(2 * stroke, 7 * stroke, CV_8U));
    // Band by band, since one box around a slanting or curved line would take in half the picture.
    std::vector<QRectF> boxes;
    for (int top = 0; top < size.height; top += stroke) {
        for (const cv::Rect& region : regionsOf(lines.rowRange(top, std::min(size.height, top + stroke)), {0, top})) {
            boxes.push_back(inFractions(region, size));
        }
    }
    return boxes;
}

} // namespace enteron
