#pragma once

#include <oneapi/dnnl/dnnl.hpp>
#include <torch/types.h>

#include <mutex>

namespace enteron {

/// oneDNN primitives that run one after another on a few numbered buffers. Each thread gets buffers of its own.
class Program {
public:
    /// What lies in a buffer.
    struct Value {
        int buffer = 0;
        dnnl::memory::desc layout;
    };

    using Constants = std::unordered_map<int, dnnl::memory>;

    [[nodiscard]] const dnnl::engine& engine() const { return m_engine; }
    /// With these, a primitive can be shared between threads.
    static dnnl::primitive_attr attributes(const dnnl::post_ops& after = {});

    /// A copy of a contiguous tensor of that layout, rearranged as `wanted`.
    [[nodiscard]] dnnl::memory constant(const torch::Tensor& values, const dnnl::memory::desc& given,
                                        const dnnl::memory::desc& wanted) const;

    /// The keys are oneDNN's argument numbers.
    void add(const dnnl::primitive_desc& step, std::map<int, Value> values, Constants constants = {});

    /// A step of plain code.
    void add(std::function<void(const void* from, void* to)> work, const Value& from, const Value& to);

    /// `fill` writes the first buffer, and `take` reads that of `result`.
    void run(const std::function<void(void*)>& fill, const Value& result,
             const std::function<void(const void*)>& take) const;

private:
    struct Step {
        std::function<void(const dnnl::stream&, const Constants&)> run;
        std::map<int, Value> values;
        Constants constants;
    };

    struct Workspace {
        dnnl::stream stream;
        std::map<int, torch::Tensor> buffers;
        std::vector<Constants> arguments;
    };

    void append(Step step);
    [[nodiscard]] Workspace borrow() const;

    dnnl::engine m_engine{dnnl::engine::kind::cpu, 0};
    std::vector<Step> m_steps;
    std::map<int, std::size_t> m_bufferBytes;
    mutable std::mutex m_mutex;
    mutable std::vector<Workspace> m_idle;
};

} // namespace enteron
