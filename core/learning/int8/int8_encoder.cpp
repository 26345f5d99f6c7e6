#include "learning/int8/int8_encoder.h"

#include "learning/int8/program.h"
#include "learning/int8/ranges.h"

#include <omp.h>
#include <torch/utils.h>

namespace enteron {
namespace {

using dnnl::algorithm;
using dnnl::memory;
using Type = memory::data_type;
using Format = memory::format_tag;

constexpr auto inference = dnnl::prop_kind::forward_inference;
/// The first three take turns in holding maps.
constexpr int mapBuffers = 3;
constexpr int meansBuffer = 3;
constexpr int hiddenBuffer = 4;

/// A map whose real values are its stored ones times a scale for each channel.
struct Map : Program::Value {
    torch::Tensor scales;
    /// Each channel's usual stored value.
    torch::Tensor usual;

    [[nodiscard]] Type type() const { return layout.get_data_type(); }
    [[nodiscard]] std::int64_t side() const { return layout.get_dims()[2]; }
};

memory::desc mapLayout(std::int64_t channels, std::int64_t side, Type type) {
    return {{1, channels, side, side}, type, Format::nhwc};
}

/// oneDNN's pooling from integers to floats is its reference code, and would take five times as long as all the rest.
template <typename Stored>
void sumChannels(std::int64_t cells, std::int64_t channels, const void* map, void* sums) {
    std::vector<std::int32_t> totals(channels);
    std::int32_t* total = totals.data();
    for (const Stored *cell = static_cast<const Stored*>(map), *end = cell + cells * channels; cell < end;
         cell += channels) {
#pragma omp simd
        for (std::int64_t channel = 0; channel < channels; ++channel) {
            total[channel] += cell[channel];
        }
    }
    std::ranges::copy(totals, static_cast<float*>(sums));
}

/// Primitives are planned for the thread count at their making, and each of these runs on one.
class OneThread {
public:
    OneThread() { omp_set_num_threads(1); }
    ~OneThread() { omp_set_num_threads(m_before); }
    OneThread(const OneThread&) = delete;
    OneThread& operator=(const OneThread&) = delete;
    OneThread(OneThread&&) = delete;
    OneThread& operator=(OneThread&&) = delete;

private:
    int m_before = omp_get_max_threads();
};

class OneDnnEncoder final : public Int8Encoder {
public:
    OneDnnEncoder(std::span<const Layer> chain, torch::Tensor ranges, torch::Tensor correction, int side)
        : m_ranges(std::move(ranges)), m_correction(std::move(correction)), m_side(side) {
        const torch::NoGradGuard noGradients;
        const OneThread serial;
        // The first layer reads the picture's own bytes, within a border of the colour that normalises to zero.
        const torch::Tensor black = normalised(torch::zeros({1, 1, 1, 3})).flatten();
        const torch::Tensor step = normalised(torch::ones({1, 1, 1, 3})).flatten() - black;
        const torch::Tensor grey = (-black / step).round().to(torch::kUInt8);
        m_border = chain.front().unit->shape().padding;
        m_borderRow = grey.repeat({side + 2 * m_border});
        m_map = {{0, mapLayout(3, side + 2 * m_border, Type::u8)}, step, grey};
        for (const Layer& layer : chain) {
            m_shortcut = layer.opensShortcut ? std::optional(m_map) : m_shortcut;
            addUnit(layer, &layer == &chain.front() ? black : torch::Tensor(), &layer == &chain.back());
            if (layer.gate) {
                addGate(*layer.gate);
            }
        }
    }

    void run(const std::uint8_t* picture, float* map) const override {
        const OneThread serial;
        const auto fill = [&](void* buffer) {
            const std::int64_t rowBytes = m_borderRow.numel();
            auto* row = static_cast<std::uint8_t*>(buffer);
            for (std::int64_t y = -m_border; y < m_side + m_border; ++y, row += rowBytes) {
                std::memcpy(row, m_borderRow.const_data_ptr(), rowBytes);
                if (y >= 0 && y < m_side) {
                    std::memcpy(row + 3 * m_border, picture + 3 * y * m_side, 3 * m_side);
                }
            }
        };
        m_program.run(fill, m_map, [&](const void* result) { std::memcpy(map, result, m_map.layout.get_size()); });
    }

    [[nodiscard]] std::array<std::int64_t, 3> mapShape() const override {
        return {m_map.side(), m_map.side(), m_map.scales.numel()};
    }

private:
    Map nextMap(const Program::Value& place) {
        const std::int64_t channels = place.layout.get_dims()[1];
        TORCH_CHECK(m_ranges.dim() == 2 && m_ranges.size(0) == 2 && m_ranges.size(1) >= channels,
                    "the int8 ranges do not fit the network");
        const torch::Tensor own = m_ranges.slice(1, 0, channels);
        m_ranges = m_ranges.slice(1, channels);
        const torch::Tensor ranges = own[0].clamp_min(own[0].max() * 0.02 + 1e-6);
        const Type type = place.layout.get_data_type();
        const torch::Tensor scales =
            type == Type::f32 ? torch::ones_like(ranges) : ranges / (type == Type::u8 ? 255 : 127);
        return {place, scales, own[1] / scales};
    }

    [[nodiscard]] int freeBuffer() const {
        const int next = (m_map.buffer + 1) % mapBuffers;
        return m_shortcut && m_shortcut->buffer == next ? (next + 1) % mapBuffers : next;
    }

    [[nodiscard]] memory floats(const torch::Tensor& values, const memory::desc& layout) const {
        return m_program.constant(values.contiguous(), layout, layout);
    }

    /// `offsets` are the real values of an input that is stored as zero.
    void addUnit(const Layer& layer, const torch::Tensor& offsets, bool isLast) {
        const ConvShape& shape = layer.unit->shape();
        const Activation activation = layer.unit->activation();
        const std::int64_t padding = offsets.defined() ? 0 : shape.padding;
        const Type integer = activation == Activation::Relu ? Type::u8 : Type::s8;
        const Type type = isLast ? Type::f32 : integer;
        const std::optional<Map> shortcut = layer.closesShortcut ? std::exchange(m_shortcut, {}) : std::nullopt;
        const Map output =
            nextMap({shortcut ? shortcut->buffer : freeBuffer(),
                     mapLayout(shape.out, (m_map.side() + 2 * padding - shape.kernel) / shape.stride + 1, type)});
        const auto alongInputs = [&shape](const torch::Tensor& values) {
            return shape.groups > 1 ? values.view({-1, 1, 1, 1}) : values.view({1, -1, 1, 1});
        };

        torch::Tensor weights = layer.unit->foldedWeight().contiguous();
        torch::Tensor bias = layer.unit->foldedBias();
        if (offsets.defined()) {
            bias = bias + (weights * alongInputs(offsets)).sum({1, 2, 3});
        }
        weights = weights * alongInputs(m_map.scales);
        // Without VNNI, two products with weights of eight bits can overflow their sum, so they get seven. For a signed
        // input oneDNN then halves the weights, so those are even.
        const double most = shape.groups > 1 ? 127 : 63;
        const double spacing = shape.groups == 1 && m_map.type() == Type::s8 ? 2 : 1;
        torch::Tensor weightScales = weights.abs().amax({1, 2, 3}).clamp_min(1e-12) / most;
        const torch::Tensor integers =
            ((weights / weightScales.view({-1, 1, 1, 1})).round() * spacing).to(torch::kInt8);
        weightScales = weightScales / spacing;
        // What the rounding loses on a usual input goes into the bias.
        bias =
            bias + ((weights - integers * weightScales.view({-1, 1, 1, 1})) * alongInputs(m_map.usual)).sum({1, 2, 3});

        dnnl::post_ops after;
        Program::Constants constants;
        const memory::desc perChannel = mapLayout(shape.out, 1, Type::f32);
        // The sum is taken in the units that the next operation needs, and then brought into the output's.
        torch::Tensor units = shortcut ? shortcut->scales : output.scales;
        if (shortcut) {
            after.append_sum();
        } else if (activation == Activation::HardSwish) {
            units = torch::ones_like(units);
            after.append_eltwise(algorithm::eltwise_hardswish, 1.0F / 6, 0.5F);
        }
        if (after.len() > 0) {
            after.append_binary(algorithm::binary_mul, perChannel);
            constants[DNNL_ARG_ATTR_MULTIPLE_POST_OP(1) | DNNL_ARG_SRC_1] = floats(units / output.scales, perChannel);
        }
        weightScales = weightScales / units;
        bias = bias / units;
        if (activation == Activation::Relu && type != Type::u8) { // Storing without a sign does it otherwise.
            after.append_eltwise(algorithm::eltwise_relu, 0, 0);
        }
        for (int row = 0; isLast && row < 2; ++row) {
            constants[DNNL_ARG_ATTR_MULTIPLE_POST_OP(after.len()) | DNNL_ARG_SRC_1] =
                floats(m_correction[row], perChannel);
            after.append_binary(row == 0 ? algorithm::binary_mul : algorithm::binary_add, perChannel);
        }

        memory::dims weightDims{shape.out, shape.in, shape.kernel, shape.kernel};
        if (shape.groups > 1) {
            weightDims = {shape.groups, 1, 1, shape.kernel, shape.kernel};
        }
        const memory::desc vector({shape.out}, Type::f32, Format::a);
        dnnl::primitive_attr attributes = Program::attributes(after);
        attributes.set_scales_mask(DNNL_ARG_WEIGHTS, shape.groups > 1 ? 3 : 1);
        const dnnl::convolution_forward::primitive_desc step(
            m_program.engine(), inference, algorithm::convolution_direct, m_map.layout,
            {weightDims, Type::s8, Format::any}, vector, output.layout, {shape.stride, shape.stride},
            {padding, padding}, {padding, padding}, attributes);
        constants[DNNL_ARG_WEIGHTS] = m_program.constant(
            integers, {weightDims, Type::s8, shape.groups > 1 ? Format::goihw : Format::oihw}, step.weights_desc());
        constants[DNNL_ARG_BIAS] = floats(bias, vector);
        constants[DNNL_ARG_ATTR_SCALES | DNNL_ARG_WEIGHTS] = floats(weightScales, vector);
        m_program.add(step, {{DNNL_ARG_SRC, m_map}, {DNNL_ARG_DST, output}}, constants);
        m_map = output;
    }

    void addDense(int from, int to, const torch::Tensor& weights, const torch::Tensor& bias,
                  const dnnl::post_ops& after, Program::Constants constants = {}) {
        const std::int64_t inputs = weights.size(1);
        const std::int64_t outputs = weights.size(0);
        const memory::desc input({1, inputs}, Type::f32, Format::ab);
        const memory::desc output({1, outputs}, Type::f32, Format::ab);
        const dnnl::matmul::primitive_desc step(m_program.engine(), input, {{inputs, outputs}, Type::f32, Format::any},
                                                output, output, Program::attributes(after));
        constants[DNNL_ARG_WEIGHTS] =
            m_program.constant(weights.contiguous(), {{inputs, outputs}, Type::f32, Format::ba}, step.weights_desc());
        constants[DNNL_ARG_BIAS] = floats(bias, output);
        m_program.add(step, {{DNNL_ARG_SRC, {from, input}}, {DNNL_ARG_DST, {to, output}}}, constants);
    }

    void addGate(const SqueezeExcite& gate) {
        const std::int64_t channels = m_map.scales.numel();
        const Program::Value means{meansBuffer, mapLayout(channels, 1, Type::f32)};
        const std::int64_t cells = m_map.side() * m_map.side();
        m_program.add(std::bind_front(m_map.type() == Type::u8 ? sumChannels<std::uint8_t> : sumChannels<std::int8_t>,
                                      cells, channels),
                      m_map, means);
        dnnl::post_ops rectify;
        rectify.append_eltwise(algorithm::eltwise_relu, 0, 0);
        addDense(meansBuffer, hiddenBuffer, gate.reduce()->weight.flatten(1) * m_map.scales / cells,
                 gate.reduce()->bias.detach(), rectify);

        const Map gated = nextMap(m_map);
        const memory::desc row({1, channels}, Type::f32, Format::ab);
        dnnl::post_ops open;
        open.append_eltwise(algorithm::eltwise_hardsigmoid, 1.0F / 6, 0.5F);
        open.append_binary(algorithm::binary_mul, row);
        addDense(hiddenBuffer, meansBuffer, gate.expand()->weight.detach().flatten(1), gate.expand()->bias.detach(),
                 open,
                 {{DNNL_ARG_ATTR_MULTIPLE_POST_OP(1) | DNNL_ARG_SRC_1, floats(m_map.scales / gated.scales, row)}});
        m_program.add(dnnl::binary::primitive_desc(m_program.engine(), algorithm::binary_mul, m_map.layout,
                                                   means.layout, m_map.layout, Program::attributes()),
                      {{DNNL_ARG_SRC_0, m_map}, {DNNL_ARG_SRC_1, means}, {DNNL_ARG_DST, m_map}});
        m_map = gated;
    }

    Program m_program;
    /// Those that are still to be used.
    torch::Tensor m_ranges;
    torch::Tensor m_correction;
    std::int64_t m_side;
    std::int64_t m_border = 0;
    torch::Tensor m_borderRow;
    /// The chain's newest map, and at the end its result.
    Map m_map;
    std::optional<Map> m_shortcut;
};

} // namespace

std::unique_ptr<Int8Encoder> makeInt8Encoder(const Encoder& encoder, const NamedTensors& stored, int side) {
    const std::int64_t width = encoder.featureCount();
    const torch::Tensor correction = torch::stack({torch::ones({width}), torch::zeros({width})});
    if (stored.contains(correctionName)) {
        assignState({{correctionName, correction}}, stored);
    }
    return std::make_unique<OneDnnEncoder>(encoder.chain(), stored.at(rangesName).to(torch::kFloat32), correction,
                                           side);
}

} // namespace enteron
