#pragma once

#include "learning/model_card.h"
#include "learning/tensor/safetensors.h"

namespace enteron {

/// Writes the model, which holds its ranges, with what else its int8 form needs, fitted on `training`. The card gets
/// that form's figures on `validation`, and whether they are close enough to make it the default.
void writeWithInt8(const std::filesystem::path& file, NamedTensors tensors, ModelCard& card, const Samples& training,
                   const Samples& validation);

} // namespace enteron
