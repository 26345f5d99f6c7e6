#include "learning/tensor/distortions.h"
#include "learning/failure.h"

#include <format>

namespace enteron {
namespace {

/// The paper's Config 1 is 0.8, 0.9, 1.0 and 1.1, and its Config 2 is 0.7, 1.0, 1.3 and 1.6.
torch::Tensor factorsOf(const torch::Tensor& levels, const std::string& task) {
    const torch::Tensor steps = levels.to(torch::kFloat32).view({-1, 1, 1, 1});
    return task.starts_with("wide_") ? 0.7 + 0.3 * steps : 0.8 + 0.1 * steps;
}

/// A line at 0°, 45°, 90° or 135°. The paper lists 180°, which is the same blur as 0°.
torch::Tensor lineKernel(std::int64_t direction, std::int64_t length) {
    torch::Tensor kernel = torch::zeros({length, length});
    if (direction % 2 == 0) {
        kernel.select(direction / 2, length / 2).fill_(1);
    } else {
        kernel = direction == 1 ? torch::eye(length).flip(0) : torch::eye(length);
    }
    return kernel / length;
}

torch::Tensor motionBlur(const torch::Tensor& pictures, const torch::Tensor& directions) {
    constexpr std::array<std::int64_t, 4> lengths{3, 5, 10, 15};
    std::vector<torch::Tensor> blurred;
    for (std::int64_t i = 0; i < pictures.size(0); ++i) {
        const std::int64_t length = lengths.at(torch::randint(lengths.size(), {}).item<std::int64_t>());
        const torch::Tensor kernel = lineKernel(directions[i].item<std::int64_t>(), length).to(pictures.device());
        const std::int64_t before = length / 2;
        const std::int64_t after = length - 1 - before;
        const torch::Tensor padded =
            torch::replication_pad2d(pictures.slice(0, i, i + 1), {before, after, before, after});
        blurred.push_back(torch::conv2d(padded, kernel.repeat({3, 1, 1, 1}), {}, 1, torch::IntArrayRef{0}, 1, 3));
    }
    return torch::cat(blurred);
}

} // namespace

torch::Tensor greyOf(const torch::Tensor& pictures) {
    return (0.299 * pictures.select(1, 0))
        .add_(pictures.select(1, 1), 0.587)
        .add_(pictures.select(1, 2), 0.114)
        .unsqueeze(1);
}

torch::Tensor distort(const torch::Tensor& pictures, const std::string& task, const torch::Tensor& levels) {
    if (task == "brightness" || task == "wide_brightness") {
        return (pictures * factorsOf(levels, task)).clamp_(0, 1);
    }
    if (task == "contrast" || task == "wide_contrast") {
        const torch::Tensor mean = greyOf(pictures).mean({1, 2, 3}, true);
        return (pictures - mean).mul_(factorsOf(levels, task)).add_(mean).clamp_(0, 1);
    }
    if (task == "motion_blur") {
        return motionBlur(pictures, levels);
    }
    throw failure(translate("Learning", "There is no task named \"{}\"."), task);
}

} // namespace enteron
