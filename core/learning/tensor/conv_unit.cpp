#include "learning/tensor/conv_unit.h"

#include <ATen/core/dispatch/Dispatcher.h>

namespace enteron {
namespace {

/// oneDNN's fused operators have no C++ header and are reached through the dispatcher.
torch::Tensor call(const c10::OperatorHandle& operation, torch::jit::Stack arguments) {
    operation.callBoxed(&arguments);
    return arguments.front().toTensor();
}

c10::OperatorHandle findOperator(const char* name, const char* overload = "") {
    return c10::Dispatcher::singleton().findSchemaOrThrow(name, overload);
}

const char* oneDnnName(Activation activation) {
    switch (activation) {
    case Activation::Relu:
        return "relu";
    case Activation::HardSwish:
        return "hardswish";
    case Activation::None:
        break;
    }
    return "none";
}

torch::Tensor activate(const torch::Tensor& input, Activation activation) {
    switch (activation) {
    case Activation::Relu:
        return input.relu_();
    case Activation::HardSwish:
        return torch::hardswish(input);
    case Activation::None:
        break;
    }
    return input;
}

} // namespace

ConvUnit::ConvUnit(torch::nn::Module& owner, const std::string& convName, const std::string& normName, ConvShape shape,
                   Activation activation)
    : m_shape(shape), m_activation(activation) {
    m_conv =
        owner.register_module(convName, torch::nn::Conv2d(torch::nn::Conv2dOptions(shape.in, shape.out, shape.kernel)
                                                              .stride(shape.stride)
                                                              .padding(shape.padding)
                                                              .groups(shape.groups)
                                                              .bias(normName.empty())));
    if (!normName.empty()) {
        m_norm = owner.register_module(normName, torch::nn::BatchNorm2d(shape.out));
    }
}

torch::Tensor ConvUnit::operator()(const torch::Tensor& input, const torch::Tensor& residual) {
    torch::Tensor output;
    if (!m_foldedWeight.defined()) {
        output = m_norm ? m_norm(convolve(input)) : convolve(input);
    } else if (input.is_cpu() && m_foldedWeight.scalar_type() == torch::kFloat32 && at::hasMKLDNN()) {
        return fusedOnCpu(input, residual);
    } else if (m_shape.kernel == 1 && m_shape.stride == 1 && c10::InferenceMode::is_enabled()) {
        return asMatrixProduct(input, residual);
    } else {
        output = torch::conv2d(input, m_foldedWeight, m_foldedBias, m_shape.stride, m_shape.padding, 1, m_shape.groups);
    }
    return activate(residual.defined() ? output.add_(residual) : output, m_activation);
}

torch::Tensor ConvUnit::convolve(const torch::Tensor& input) {
    if (input.is_cpu() && m_shape.groups > 1 && m_shape.stride > 1) {
        // oneDNN has no fast bfloat16 gradient for these.
        const c10::impl::ExcludeDispatchKeyGuard fullPrecision(c10::autocast_dispatch_keyset);
        return m_conv(input.to(torch::kFloat32)).to(input.dtype());
    }
    return m_conv(input);
}

void ConvUnit::freeze(torch::ScalarType type) {
    const torch::NoGradGuard noGradients;
    if (m_norm) {
        const torch::Tensor scale = m_norm->weight * (m_norm->running_var + m_norm->options.eps()).rsqrt();
        m_foldedWeight = m_conv->weight * scale.view({-1, 1, 1, 1});
        m_foldedBias = m_norm->bias - m_norm->running_mean * scale;
    } else {
        m_foldedWeight = m_conv->weight.detach();
        m_foldedBias = m_conv->bias.detach();
    }
    m_foldedWeight = m_foldedWeight.to(type).contiguous(torch::MemoryFormat::ChannelsLast);
    m_foldedBias = m_foldedBias.to(type);
}

/// A GPU adds the bias within a matrix product. After a convolution it takes a slow pass of its own.
torch::Tensor ConvUnit::asMatrixProduct(const torch::Tensor& input, const torch::Tensor& residual) const {
    const bool fusesRelu = m_activation == Activation::Relu && !residual.defined();
    const torch::Tensor cells = input.permute({0, 2, 3, 1}).flatten(0, 2);
    const torch::Tensor weight = m_foldedWeight.flatten(1).t();
    const torch::Tensor product =
        fusesRelu ? torch::_addmm_activation(m_foldedBias, cells, weight) : torch::addmm(m_foldedBias, cells, weight);
    const torch::Tensor output = product.view({input.size(0), input.size(2), input.size(3), -1}).permute({0, 3, 1, 2});
    return fusesRelu ? output : activate(residual.defined() ? output.add_(residual) : output, m_activation);
}

torch::Tensor ConvUnit::fusedOnCpu(const torch::Tensor& input, const torch::Tensor& residual) {
    static const auto pack = findOperator("mkldnn::_reorder_convolution_weight");
    static const auto convolveAndActivate = findOperator("mkldnn::_convolution_pointwise");
    static const auto convolveAndAdd = findOperator("mkldnn::_convolution_pointwise", "binary");

    const std::vector<std::int64_t> padding(2, m_shape.padding);
    const std::vector<std::int64_t> stride(2, m_shape.stride);
    const std::vector<std::int64_t> dilation(2, 1);
    const c10::List<std::optional<at::Scalar>> noScalars;
    const c10::IValue none;
    std::call_once(m_packed, [&] {
        m_packedWeight = call(pack, {m_foldedWeight, padding, stride, dilation, m_shape.groups, input.sizes().vec()});
    });
    if (residual.defined()) {
        const torch::Tensor sum = call(convolveAndAdd, {input, residual, m_packedWeight, m_foldedBias, padding, stride,
                                                        dilation, m_shape.groups, "add", none, none, noScalars, none});
        return activate(sum, m_activation);
    }
    return call(convolveAndActivate, {input, m_packedWeight, m_foldedBias, padding, stride, dilation, m_shape.groups,
                                      oneDnnName(m_activation), noScalars, ""});
}

} // namespace enteron
