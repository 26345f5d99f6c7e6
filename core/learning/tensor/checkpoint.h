#pragma once

#include "learning/tensor/safetensors.h"

#include <torch/optim/adamw.h>

namespace enteron {

/// A training run's weights, optimiser state and step, in one safetensors file.
class Checkpoint {
public:
    /// `settings` identifies the run: a checkpoint made with other settings is refused.
    Checkpoint(std::filesystem::path file, std::string settings, torch::nn::Module& module,
               torch::optim::AdamW& optimiser)
        : m_file(std::move(file)), m_settings(std::move(settings)), m_module(module), m_optimiser(optimiser) {}

    void save(std::int64_t step) const;
    /// The number of steps already taken: 0 if there is no file.
    std::int64_t restore();

private:
    std::filesystem::path m_file;
    std::string m_settings;
    torch::nn::Module& m_module;
    torch::optim::AdamW& m_optimiser;
};

} // namespace enteron
