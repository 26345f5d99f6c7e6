#pragma once

#include "learning/tensor/capsule_network.h"

namespace enteron {

/// A trained model whose answers and spatial map another network learns to give.
class Teacher {
public:
    struct Lesson {
        torch::Tensor classShares;
        torch::Tensor map;

        /// How far a pupil's map, which may be coarser, is from the teacher's.
        [[nodiscard]] torch::Tensor mapLoss(const torch::Tensor& pupilsMap) const;
    };

    /// Throws unless the model has the pupil's classes, and both have maps that are read cell by cell.
    Teacher(const std::filesystem::path& modelFile, const CapsuleArchitecture& pupil, torch::Device device);

    /// N × side × side × 3, from 0 to 255.
    Lesson teach(const torch::Tensor& pictures);

private:
    CapsuleArchitecture m_architecture;
    CapsuleNetwork m_network{m_architecture};
};

} // namespace enteron
