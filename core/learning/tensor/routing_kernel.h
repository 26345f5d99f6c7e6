#pragma once

#include <torch/types.h>

namespace enteron {

/// Whether routeInOnePass takes these votes: on the CPU, in fp32 or bfloat16, with atoms in sixteens.
bool fitsRoutingKernel(const torch::Tensor& votes);

/// What routeByAgreement does, with its gradients. All iterations run on one position's votes while these are in the
/// cache, where the tensor operations would pass over all the votes a dozen times.
torch::Tensor routeInOnePass(const torch::Tensor& votes, const torch::Tensor& bias, int iterations);

} // namespace enteron
