#include "learning/tensor/capsule_layer.h"
#include "learning/tensor/routing_kernel.h"

#include <torch/nn/init.h>

namespace enteron {

torch::Tensor squash(const torch::Tensor& vectors) {
    const torch::Tensor squared = (vectors * vectors).sum(-1, true);
    return vectors * (squared / ((1 + squared) * (squared + squashEpsilon).sqrt()));
}

torch::Tensor routeByAgreement(const torch::Tensor& votes, const torch::Tensor& bias, int iterations) {
    // With the logits at 0 every parent has the same share; and a lone parent always has all of it.
    const std::int64_t parents = votes.size(4);
    torch::Tensor output = squash(votes.sum(1) / parents + bias);
    torch::Tensor logits;
    for (int iteration = 1; iteration < iterations && parents > 1; ++iteration) {
        const torch::Tensor agreement = (votes * output.unsqueeze(1)).sum(-1);
        logits = logits.defined() ? logits + agreement : agreement;
        output = squash((logits.softmax(-1).unsqueeze(-1) * votes).sum(1) + bias);
    }
    return output;
}

torch::Tensor capsuleAveragePool(const torch::Tensor& capsules) {
    return capsules.mean({2, 3});
}

torch::Tensor convolveSame(const torch::Tensor& maps, const torch::Tensor& weight, const torch::Tensor& bias,
                           int stride) {
    const std::int64_t kernel = weight.size(2);
    if (stride == 1) {
        return torch::conv2d(maps, weight, bias, 1, kernel / 2);
    }
    const std::int64_t total = kernel - stride;
    const std::int64_t before = total / 2;
    return torch::conv2d(torch::constant_pad_nd(maps, {before, total - before, before, total - before}), weight, bias,
                         stride);
}

CapsuleLayer::CapsuleLayer(int childAtoms, CapsuleShape shape, int iterations)
    : m_shape(shape), m_iterations(iterations),
      m_weight(register_parameter(
          "weight", torch::empty({std::int64_t{shape.types} * shape.atoms, childAtoms, shape.kernel, shape.kernel}))),
      m_bias(register_parameter("bias", torch::full({std::int64_t{shape.types} * shape.atoms}, 0.1))) {
    torch::nn::init::kaiming_normal_(m_weight);
}

torch::Tensor CapsuleLayer::forward(const torch::Tensor& children) const {
    // Child types go into the batch, and atoms are the channels of a channels-last map.
    const torch::Tensor maps =
        convolveSame(children.contiguous().flatten(0, 1).permute({0, 3, 1, 2}), m_weight, {}, m_shape.stride);
    const torch::Tensor votes =
        maps.permute({0, 2, 3, 1})
            .reshape({children.size(0), children.size(1), maps.size(2), maps.size(3), m_shape.types, m_shape.atoms});
    const torch::Tensor bias = m_bias.view({m_shape.types, m_shape.atoms});
    const torch::Tensor parents = fitsRoutingKernel(votes)
                                      ? routeInOnePass(votes, bias, m_iterations)
                                      : routeByAgreement(votes.to(bias.dtype()), bias, m_iterations);
    return parents.permute({0, 3, 1, 2, 4});
}

} // namespace enteron
