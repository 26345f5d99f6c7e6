#include "learning/int8/program.h"

namespace enteron {
namespace {

constexpr int scratchBuffer = -1;

} // namespace

dnnl::primitive_attr Program::attributes(const dnnl::post_ops& after) {
    dnnl::primitive_attr attributes;
    attributes.set_scratchpad_mode(dnnl::scratchpad_mode::user);
    attributes.set_post_ops(after);
    return attributes;
}

dnnl::memory Program::constant(const torch::Tensor& values, const dnnl::memory::desc& given,
                               const dnnl::memory::desc& wanted) const {
    TORCH_CHECK(values.is_contiguous() && values.nbytes() == given.get_size(), "a constant does not fit its layout");
    dnnl::memory source(given, m_engine, values.data_ptr());
    dnnl::memory copy(wanted, m_engine);
    dnnl::stream stream(m_engine);
    dnnl::reorder(source, copy).execute(stream, source, copy);
    stream.wait();
    return copy;
}

void Program::add(const dnnl::primitive_desc& step, std::map<int, Value> values, Constants constants) {
    values[DNNL_ARG_SCRATCHPAD] = {scratchBuffer, step.scratchpad_desc()};
    const auto execute = [primitive = dnnl::primitive(step)](const dnnl::stream& stream, const Constants& arguments) {
        primitive.execute(stream, arguments);
    };
    append({execute, std::move(values), std::move(constants)});
}

void Program::add(std::function<void(const void*, void*)> work, const Value& from, const Value& to) {
    const auto execute = [work = std::move(work)](const dnnl::stream& /*stream*/, const Constants& arguments) {
        work(arguments.at(DNNL_ARG_SRC).get_data_handle(), arguments.at(DNNL_ARG_DST).get_data_handle());
    };
    append({execute, {{DNNL_ARG_SRC, from}, {DNNL_ARG_DST, to}}});
}

void Program::append(Step step) {
    for (const auto& [argument, value] : step.values) {
        m_bufferBytes[value.buffer] = std::max(m_bufferBytes[value.buffer], value.layout.get_size());
    }
    m_steps.push_back(std::move(step));
}

Program::Workspace Program::borrow() const {
    if (const std::scoped_lock lock(m_mutex); !m_idle.empty()) {
        Workspace idle = std::move(m_idle.back());
        m_idle.pop_back();
        return idle;
    }
    constexpr std::int64_t overread = 256;
    Workspace workspace{dnnl::stream(m_engine)};
    for (const auto& [buffer, bytes] : m_bufferBytes) {
        workspace.buffers[buffer] = torch::zeros({static_cast<std::int64_t>(bytes) + overread}, torch::kUInt8);
    }
    for (const Step& step : m_steps) {
        Constants& arguments = workspace.arguments.emplace_back(step.constants);
        for (const auto& [argument, value] : step.values) {
            arguments[argument] = dnnl::memory(value.layout, m_engine, workspace.buffers[value.buffer].data_ptr());
        }
    }
    return workspace;
}

void Program::run(const std::function<void(void*)>& fill, const Value& result,
                  const std::function<void(const void*)>& take) const {
    Workspace workspace = borrow();
    fill(workspace.buffers[0].data_ptr());
    for (std::size_t i = 0; i < m_steps.size(); ++i) {
        m_steps[i].run(workspace.stream, workspace.arguments[i]);
    }
    workspace.stream.wait();
    take(workspace.buffers[result.buffer].data_ptr());
    const std::scoped_lock lock(m_mutex);
    m_idle.push_back(std::move(workspace));
}

} // namespace enteron
