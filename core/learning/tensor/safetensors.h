#pragma once

#include <torch/nn/module.h>

#include <filesystem>
#include <map>

namespace enteron {

using NamedTensors = std::map<std::string, torch::Tensor>;

/// Checks every tensor's bounds, and the checksum where the file has one.
NamedTensors readTensors(const std::filesystem::path& file);

/// Replaces the file atomically.
void writeTensors(const std::filesystem::path& file, const NamedTensors& tensors,
                  std::map<std::string, std::string> metadata);

/// A module's parameters and buffers.
NamedTensors stateOf(const torch::nn::Module& module);

/// Fills each of `state` from the tensor of its name. Throws if one is missing or has another shape.
void assignState(const NamedTensors& state, const NamedTensors& stored);

} // namespace enteron
