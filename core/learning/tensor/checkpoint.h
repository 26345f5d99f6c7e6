#pragma once

#include "learning/tensor/optimiser.h"

#include <chrono>

namespace enteron {

/// A training run's weights, optimiser state and step, in one safetensors file.
class Checkpoint {
public:
    /// `settings` identifies the run: a checkpoint made with other settings is refused.
    Checkpoint(std::filesystem::path file, std::string settings, const torch::nn::Module& module,
               const Optimiser& optimiser);

    void save(std::int64_t step);
    /// Every two minutes.
    void saveIfDue(std::int64_t step);
    /// The number of steps already taken: 0 if there is no file.
    std::int64_t restore();

private:
    std::filesystem::path m_file;
    std::string m_settings;
    NamedTensors m_state;
    std::chrono::steady_clock::time_point m_savedAt = std::chrono::steady_clock::now();
};

} // namespace enteron
