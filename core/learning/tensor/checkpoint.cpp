#include "learning/tensor/checkpoint.h"

#include "learning/safetensors_header.h"

#include <format>

namespace enteron {

void Checkpoint::save(std::int64_t step) const {
    NamedTensors tensors = stateOf(m_module);
    for (const auto& parameter : m_module.named_parameters()) {
        const auto found = m_optimiser.state().find(parameter.value().unsafeGetTensorImpl());
        if (found != m_optimiser.state().end()) {
            const auto& moments = dynamic_cast<const torch::optim::AdamWParamState&>(*found->second);
            tensors["first_moment." + parameter.key()] = moments.exp_avg();
            tensors["second_moment." + parameter.key()] = moments.exp_avg_sq();
        }
    }
    writeTensors(m_file, tensors, {{"settings", m_settings}, {"step", std::to_string(step)}});
}

std::int64_t Checkpoint::restore() {
    if (!std::filesystem::exists(m_file)) {
        return 0;
    }
    auto metadata = readSafetensorsHeader(m_file).metadata;
    if (metadata["settings"] != m_settings) {
        throw std::runtime_error(std::format(
            "{} is from a run with other settings or data. Delete it, or name another checkpoint.", m_file.string()));
    }
    const std::int64_t step = std::stoll(metadata["step"]);
    const NamedTensors tensors = readTensors(m_file);
    assignState(stateOf(m_module), tensors);
    for (const auto& parameter : m_module.named_parameters()) {
        if (tensors.contains("first_moment." + parameter.key())) {
            auto moments = std::make_unique<torch::optim::AdamWParamState>();
            moments->step(step);
            moments->exp_avg(tensors.at("first_moment." + parameter.key()).to(parameter.value().device()));
            moments->exp_avg_sq(tensors.at("second_moment." + parameter.key()).to(parameter.value().device()));
            m_optimiser.state()[parameter.value().unsafeGetTensorImpl()] = std::move(moments);
        }
    }
    return step;
}

} // namespace enteron
