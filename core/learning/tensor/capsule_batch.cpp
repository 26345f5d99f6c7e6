#include "learning/tensor/capsule_batch.h"

#include "learning/tensor/augmentation.h"
#include "learning/tensor/distortions.h"
#include "learning/tensor/training_steps.h"

namespace enteron {
namespace {

/// A frame with several labels has an evenly split target.
torch::Tensor pathologyTargets(const Samples& samples, std::span<const std::int64_t> indices, std::int64_t classCount) {
    torch::Tensor targets = torch::zeros({std::ssize(indices), classCount});
    auto cells = targets.accessor<float, 2>();
    for (std::int64_t row = 0; row < std::ssize(indices); ++row) {
        const std::vector<int>& classes = samples.labels()[indices[row]].classes;
        for (const int column : classes) {
            cells[row][column] = 1.0F / static_cast<float>(classes.size());
        }
    }
    return targets;
}

MaskedPictures load(const Samples& samples, std::span<const std::int64_t> indices, int side, torch::Device device) {
    const auto [bytes, boxes] = loadSamples(samples, indices, {side}, device);
    const torch::Tensor centres = (torch::arange(side) + 0.5) / side;
    const auto within = [&](int axis) {
        const torch::Tensor offsets = centres - boxes.slice(1, axis, axis + 1);
        return ((offsets > 0) & (offsets < boxes.slice(1, axis + 2, axis + 3))).to(device, torch::kFloat32);
    };
    return {bytes.permute({0, 3, 1, 2}).contiguous() / 255,
            (within(1).unsqueeze(2) * within(0).unsqueeze(1)).unsqueeze(1)};
}

CapsuleBatch withTasks(const MaskedPictures& shown, const torch::Tensor& pathology,
                       const CapsuleArchitecture& architecture) {
    torch::Tensor pictures = shown.pictures;
    CapsuleBatch batch{.targets = {pathology.to(pictures.device())}, .lesionMasks = shown.masks};
    const torch::Tensor field = fieldOf(pictures);
    for (const std::string& task : architecture.auxiliaryTasks) {
        const torch::Tensor levels =
            torch::randint(distortionLevels, {pictures.size(0)}).to(pictures.device(), torch::kInt64);
        pictures = distort(pictures, task, levels);
        batch.targets.push_back(torch::one_hot(levels, distortionLevels).to(torch::kFloat32));
    }
    // Masked again, or the grey that low contrast leaves in the corners would give its level away.
    batch.pictures = pictures.mul_(field * 255).permute({0, 2, 3, 1}).contiguous();
    return batch;
}

} // namespace

CapsuleBatch trainingBatch(const Samples& samples, std::span<const std::int64_t> indices,
                           const CapsuleArchitecture& architecture, torch::Device device, double blendChance) {
    MaskedPictures loaded = load(samples, indices, architecture.inputSide, device);
    if (blendChance > 0) {
        loaded = blend(loaded, blendChance);
    }
    return withTasks(architecture.followsThePaper() ? MaskedPictures{turnAtRandom(loaded.pictures)} : augment(loaded),
                     pathologyTargets(samples, indices, std::ssize(architecture.classes)), architecture);
}

CapsuleBatch distortedBatch(const Samples& samples, std::span<const std::int64_t> indices,
                            const CapsuleArchitecture& architecture, torch::Device device) {
    return withTasks(load(samples, indices, architecture.inputSide, device),
                     pathologyTargets(samples, indices, std::ssize(architecture.classes)), architecture);
}

} // namespace enteron
