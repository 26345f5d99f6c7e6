#include "app/network_options.h"

namespace enteron {

void NetworkOptions::addTo(CLI::App& command) {
    const std::string group = "Training";
    command.add_option("--encoder", encoder, "alexnet is the capsule paper's network, and dcaps the polyp paper's")
        ->check(CLI::IsMember({"mobilenetv3", "dinov2-small", "dinov2-base", "alexnet", "dcaps"}))
        ->capture_default_str()
        ->group(group);
    command.add_option("--pretrained", pretrained, "Safetensors weights for the encoder (default: random)")
        ->group(group);
    command
        .add_option_function<std::vector<int>>(
            "--size", [this](const std::vector<int>& sides) { size = InputSize{sides.back(), sides.front()}; },
            "The input's side in pixels, or for polyps HEIGHTxWIDTH")
        ->delimiter('x')
        ->expected(1, 2)
        ->check(CLI::Range(64, 1024))
        ->group(group);
    command.add_option("--batch", batchSize)->check(CLI::Range(2, 4096))->group(group);
    command.add_option("--learning-rate", learningRate)->check(CLI::PositiveNumber)->group(group);
    command.add_option("--seed", seed)->capture_default_str()->group(group);
}

} // namespace enteron
