#include "learning/tensor/augmentation.h"

#include "learning/tensor/distortions.h"

#include <numbers>

namespace enteron {
namespace {

constexpr double quarterTurn = std::numbers::pi / 2;

/// One value for each picture, shaped to broadcast over it.
torch::Tensor between(const torch::Tensor& pictures, double low, double high, std::int64_t channels = 1) {
    return torch::empty({pictures.size(0), channels, 1, 1}, pictures.options()).uniform_(low, high);
}

torch::Tensor chance(const torch::Tensor& pictures, double probability) {
    return (between(pictures, 0, 1) < probability).to(torch::kFloat32);
}

/// From −1 to 1 at the pixel centres of a row (axis 3) or a column (axis 2).
torch::Tensor coordinates(const torch::Tensor& pictures, int axis = 3) {
    const std::int64_t side = pictures.size(axis);
    return (torch::arange(side, pictures.options()) * 2 + 1) / side - 1;
}

torch::Tensor randomSign(const torch::Tensor& pictures) {
    return 2 * chance(pictures, 0.5) - 1;
}

enum class Padding : std::uint8_t { Black = 0, Mirrored = 2 };

struct Warping {
    /// The largest, as a share of the side.
    double shift = 0;
    Padding padding = Padding::Black;
    /// Half of the pictures.
    bool flips = true;
};

torch::Tensor warp(const torch::Tensor& pictures, const torch::Tensor& angle, const torch::Tensor& scale,
                   Warping warping) {
    const auto [shift, padding, flips] = warping;
    const torch::Tensor cosine = angle.cos() * scale;
    const torch::Tensor sine = angle.sin() * scale;
    torch::Tensor x =
        coordinates(pictures).view({1, 1, -1, 1}) * (flips ? randomSign(pictures) : torch::ones_like(angle));
    torch::Tensor y = coordinates(pictures, 2).view({1, -1, 1, 1});
    if (shift > 0) {
        x = x + between(pictures, -2 * shift, 2 * shift);
        y = y + between(pictures, -2 * shift, 2 * shift);
    }
    const torch::Tensor grid =
        torch::stack({(cosine * x - sine * y).squeeze(3), (sine * x + cosine * y).squeeze(3)}, 3);
    return torch::grid_sampler(pictures, grid, /*interpolation_mode=*/0, static_cast<int>(padding), false);
}

torch::Tensor turnAndZoom(const torch::Tensor& pictures) {
    // The rest are only flipped and turned by quarters, which keeps their pixels and the lesions at their edge.
    const torch::Tensor resampled = chance(pictures, 0.7);
    const torch::Tensor angle = (between(pictures, 0, 4).floor() + resampled * between(pictures, 0, 1)) * quarterTurn;
    const torch::Tensor scale = 1 + resampled * between(pictures, -0.18, 0.06);
    return warp(pictures, angle, scale, {});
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

/// Capsules differ in their tone curves, and in how their light falls off towards the edge.
torch::Tensor relight(const torch::Tensor& pictures) {
    const torch::Tensor x = coordinates(pictures).square().view({1, 1, 1, -1});
    const torch::Tensor falloff = (between(pictures, -0.3, 0.3) * (x + x.transpose(2, 3) - 0.5)).add_(1);
    return pictures.clamp(1e-4, 1).log_().mul_(between(pictures, -0.25, 0.25).exp_()).exp_().mul_(falloff);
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

torch::Tensor augmentPolypGeometry(const torch::Tensor& pictures) {
    // A half turn and a flip make the other flip.
    const torch::Tensor angle = (2 * chance(pictures, 0.5) + between(pictures, -0.5, 0.5)) * quarterTurn;
    return warp(pictures, angle, between(pictures, 0.9, 1.1), {0.1, Padding::Mirrored});
}

torch::Tensor augmentPolypFully(const torch::Tensor& pictures) {
    const torch::Tensor angle =
        (between(pictures, 0, 4).floor() + chance(pictures, 0.5) * between(pictures, 0, 1)) * quarterTurn;
    const torch::Tensor turned = warp(pictures, angle, between(pictures, 0.72, 1.1), {0.05, Padding::Mirrored});
    // Half as far as for capsules: a polyp's colour is part of its diagnosis.
    const torch::Tensor coloured = blurOrSharpen(turned.lerp(shiftColour(turned), 0.5));
    const torch::Tensor mean = coloured.mean({1, 2, 3}, true);
    return (coloured - mean)
        .mul_(between(pictures, 0.85, 1.15))
        .add_(mean)
        .mul_(between(pictures, 0.8, 1.15))
        .clamp_(0, 1);
}

MaskedPictures augment(const MaskedPictures& original) {
    const torch::Tensor both = turnAndZoom(torch::cat({original.pictures, original.masks}, 1));
    const torch::Tensor turned = both.slice(1, 0, 3);
    const torch::Tensor field = fieldOf(turned).mul_(randomField(turned));
    const torch::Tensor noise = torch::randn_like(turned[0]);
    return {blurOrSharpen(relight(shiftColour(turned)))
                .addcmul_(noise, chance(turned, 0.3) * between(turned, 0, 0.015))
                .clamp_(0, 1)
                .mul_(field),
            both.slice(1, 3) * field};
}

MaskedPictures blend(const MaskedPictures& original, double probability) {
    const auto& [pictures, masks] = original;
    const torch::Tensor share = chance(pictures, probability) * between(pictures, 0, 0.5);
    return {pictures.lerp(pictures.roll(1, 0), share), masks};
}

torch::Tensor turnAtRandom(const torch::Tensor& pictures) {
    const torch::Tensor angle = between(pictures, 0, 4) * quarterTurn;
    return warp(pictures, angle, torch::ones_like(angle), {.flips = false});
}

} // namespace enteron
