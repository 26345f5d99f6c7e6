#include "learning/tensor/augmentation.h"

#include "learning/tensor/distortions.h"

#include <numbers>

namespace enteron {
namespace {

/// One value for each picture, shaped to broadcast over it.
torch::Tensor between(const torch::Tensor& pictures, double low, double high, std::int64_t channels = 1) {
    return torch::empty({pictures.size(0), channels, 1, 1}, pictures.options()).uniform_(low, high);
}

torch::Tensor chance(const torch::Tensor& pictures, double probability) {
    return (between(pictures, 0, 1) < probability).to(torch::kFloat32);
}

/// From −1 to 1 at the pixel centres of a row.
torch::Tensor coordinates(const torch::Tensor& pictures) {
    const std::int64_t side = pictures.size(3);
    return (torch::arange(side, pictures.options()) * 2 + 1) / side - 1;
}

torch::Tensor turnAndZoom(const torch::Tensor& pictures) {
    constexpr double quarter = std::numbers::pi / 2;
    // The rest are only flipped and turned by quarters, which keeps their pixels and the lesions at their edge.
    const torch::Tensor resampled = chance(pictures, 0.7);
    const torch::Tensor angle = (between(pictures, 0, 4).floor() + resampled * between(pictures, 0, 1)) * quarter;
    const torch::Tensor scale = 1 + resampled * between(pictures, -0.18, 0.06);
    const torch::Tensor cosine = angle.cos() * scale;
    const torch::Tensor sine = angle.sin() * scale;
    const torch::Tensor x = coordinates(pictures).view({1, 1, -1, 1}) * (2 * chance(pictures, 0.5) - 1);
    const torch::Tensor y = coordinates(pictures).view({1, -1, 1, 1});
    const torch::Tensor grid =
        torch::stack({(cosine * x - sine * y).squeeze(3), (sine * x + cosine * y).squeeze(3)}, 3);
    return torch::grid_sampler(pictures, grid, /*bilinear*/ 0, /*zero padding*/ 0, false);
}

/// A round or octagonal field at random, so that its shape does not give the source away.
torch::Tensor randomField(const torch::Tensor& pictures) {
    const torch::Tensor x = coordinates(pictures).abs().view({1, 1, 1, -1});
    const torch::Tensor y = x.transpose(2, 3);
    const torch::Tensor inCircle = (x * x + y * y).sqrt() <= between(pictures, 1, 1.3);
    return inCircle.logical_and_(x + y <= between(pictures, 1.45, 1.9)).to(torch::kFloat32);
}

torch::Tensor shiftColour(const torch::Tensor& pictures) {
    const torch::Tensor grey = greyOf(pictures);
    const torch::Tensor gains = between(pictures, -0.16, 0.16, 3).exp_();
    torch::Tensor shifted = (pictures - grey).mul_(between(pictures, 0.7, 1.25)).add_(grey).mul_(gains);
    const torch::Tensor sameBrightness = grey.mean({2, 3}, true) / greyOf(shifted.mean({2, 3}, true)).clamp_min(1e-4);
    return shifted.mul_(sameBrightness);
}

torch::Tensor blurOrSharpen(const torch::Tensor& pictures) {
    const torch::Tensor taps = torch::tensor({0.25F, 0.5F, 0.25F}, pictures.options());
    const torch::Tensor kernel = torch::outer(taps, taps).repeat({3, 1, 1, 1});
    const torch::Tensor blurred = torch::conv2d(pictures, kernel, {}, 1, torch::IntArrayRef{1}, 1, 3);
    return torch::lerp(pictures, blurred, between(pictures, -1, 1));
}

} // namespace

torch::Tensor fieldOf(const torch::Tensor& pictures) {
    return (greyOf(pictures) > 0).to(torch::kFloat32);
}

torch::Tensor augment(const torch::Tensor& pictures) {
    const torch::Tensor turned = turnAndZoom(pictures);
    const torch::Tensor noise = torch::randn_like(pictures[0]);
    return blurOrSharpen(shiftColour(turned))
        .addcmul_(noise, chance(pictures, 0.3) * between(pictures, 0, 0.015))
        .clamp_(0, 1)
        .mul_(fieldOf(turned).mul_(randomField(pictures)));
}

} // namespace enteron
