#pragma once

#include <torch/types.h>

namespace enteron {

struct MaskedPictures {
    /// N × 3 × side × side, from 0 to 1.
    torch::Tensor pictures;
    /// N × 1 × side × side: 1 inside a lesion's box.
    torch::Tensor masks;
};

/// Varies pictures in the ways that capsules differ: orientation, field shape, magnification, colour, light,
/// sharpness and noise. Plain brightness and contrast are left to the tasks. The masks move with them.
MaskedPictures augment(const MaskedPictures& original);

/// With that chance, lays the batch's previous picture over each, at up to half strength.
MaskedPictures blend(const MaskedPictures& original, double probability);

/// The capsule paper's only augmentation.
torch::Tensor turnAtRandom(const torch::Tensor& pictures);

/// The paper's augmentation for D-Caps: turns of up to 45°, shifts and zooms of 10%, and both flips.
torch::Tensor augmentPolypGeometry(const torch::Tensor& pictures);

/// Any turn, tighter and looser boxes, and the colour, light and sharpness of other endoscopes.
torch::Tensor augmentPolypFully(const torch::Tensor& pictures);

/// N × 1 × side × side: 1 inside the endoscopic field and 0 where it was masked.
torch::Tensor fieldOf(const torch::Tensor& pictures);

} // namespace enteron
