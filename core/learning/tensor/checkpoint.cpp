#include "learning/tensor/checkpoint.h"

#include "learning/failure.h"
#include "learning/safetensors_header.h"

#include <format>

namespace enteron {

Checkpoint::Checkpoint(std::filesystem::path file, std::string settings, const torch::nn::Module& module,
                       const Optimiser& optimiser)
    : m_file(std::move(file)), m_settings(std::move(settings)), m_state(stateOf(module)) {
    m_state.merge(optimiser.state());
}

void Checkpoint::save(std::int64_t step) {
    writeTensors(m_file, m_state, {{"settings", m_settings}, {"step", std::to_string(step)}});
    m_savedAt = std::chrono::steady_clock::now();
}

void Checkpoint::saveIfDue(std::int64_t step) {
    if (std::chrono::steady_clock::now() - m_savedAt > std::chrono::minutes(2)) {
        save(step);
    }
}

std::int64_t Checkpoint::restore() {
    if (!std::filesystem::exists(m_file)) {
        return 0;
    }
    auto metadata = readSafetensorsHeader(m_file).metadata;
    if (metadata["settings"] != m_settings) {
        throw failure(translate("Learning",
                                "{} is from a run with other settings or data. Delete it, or name another checkpoint."),
                      m_file.string());
    }
    assignState(m_state, readTensors(m_file));
    return std::stoll(metadata["step"]);
}

} // namespace enteron
