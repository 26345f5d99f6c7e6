#include "learning/polyp_training.h"

#include "learning/failure.h"
#include "learning/metrics.h"
#include "learning/tensor/augmentation.h"
#include "learning/tensor/checkpoint.h"
#include "learning/tensor/dcaps.h"
#include "learning/tensor/gpu_failover.h"
#include "learning/tensor/mixed_precision.h"
#include "learning/tensor/training_steps.h"

#include <torch/utils.h>

namespace enteron {
namespace {

constexpr std::int64_t curvePoints = 10;
constexpr std::int64_t mostWatched = 96;
constexpr double pretrainedWeightDecay = 0.05;

class Trainer : public torch::nn::Module {
public:
    Trainer(const PolypTrainingOptions& options, const PolypTrainingRun& run)
        : m_options(options), m_run(run),
          m_network(register_module("network", std::make_shared<DCaps>(options.architecture))),
          m_weights(torch::tensor(run.weights, torch::kFloat64)) {
        if (options.architecture.decoder) {
            m_decoder = register_module("decoder", std::make_shared<ReconstructionDecoder>(options.architecture.input));
        }
        to(torchDevice(options.device));
        if (!options.pretrained.empty()) {
            if (followsThePaper()) {
                throw failure(translate("Learning", "The paper's network has no stem to take pretrained weights."));
            }
            m_network->pretrainedStem()->loadPretrained(readTensors(options.pretrained));
        } else if (!options.base.empty()) {
            assignState(stateOf(*m_network), readTensors(options.base));
        }
        if (!followsThePaper() && (!options.pretrained.empty() || !options.base.empty())) {
            m_network->pretrainedStem()->freezeEarlyLayers();
        }
        m_optimiser = std::make_unique<Optimiser>(*this, followsThePaper() ? 0 : pretrainedWeightDecay);
    }

    Optimiser& optimiser() { return *m_optimiser; }
    DCaps& network() { return *m_network; }

    /// Returns the cross-entropy, the reconstruction loss and the accuracy.
    torch::Tensor takeStep(std::int64_t step) {
        seedStep(m_options.seed, step);
        train();
        const torch::Tensor drawn = m_weights.multinomial(m_options.batchSize, true);
        const std::span indices(drawn.const_data_ptr<std::int64_t>(), drawn.numel());
        std::vector<float> classes;
        for (const std::int64_t index : indices) {
            classes.push_back(static_cast<float>(m_run.training.labels()[index].classes.front()));
        }
        const torch::Tensor labels = torch::tensor(classes).to(torchDevice(m_options.device));
        const torch::Tensor plain = onDevice(m_run.training, indices).permute({0, 3, 1, 2}).contiguous() / 255;
        const torch::Tensor varied = followsThePaper() ? augmentPolypGeometry(plain) : augmentPolypFully(plain);
        const torch::Tensor pictures = (varied * 255).permute({0, 2, 3, 1}).contiguous();

        const auto [output, reconstruction] = [&] {
            const MixedPrecision faster(pictures.device());
            const DCaps::Output answer = m_network->forward(pictures);
            return std::pair(answer,
                             m_decoder ? m_decoder->loss(answer.vector, labels, pictures) : labels.new_zeros({}));
        }();
        const torch::Tensor crossEntropy = torch::binary_cross_entropy(output.probability(), labels);
        const double schedule = followsThePaper() ? 1 : warmCosine(step, m_options.steps);
        m_optimiser->descend(crossEntropy + reconstruction, m_options.learningRate * schedule);
        const torch::Tensor accuracy = (output.probability().round() == labels).to(torch::kFloat32).mean();
        return torch::stack({crossEntropy, reconstruction, accuracy}).detach().cpu();
    }

    /// On an evenly spaced sample of the held-out pictures.
    std::optional<double> heldOutAuc() {
        const torch::NoGradGuard noGradients;
        eval();
        const std::int64_t all = std::ssize(m_run.heldOut.labels());
        const std::int64_t watched = std::min(all, mostWatched);
        std::vector<RatedSample> rated;
        for (std::int64_t first = 0; first < watched; first += m_options.batchSize) {
            std::vector<std::int64_t> indices;
            for (std::int64_t i = first; i < std::min(watched, first + m_options.batchSize); ++i) {
                indices.push_back(i * all / watched);
            }
            const torch::Tensor p = m_network->forward(onDevice(m_run.heldOut, indices)).probability().cpu();
            for (std::int64_t i = 0; i < p.size(0); ++i) {
                rated.push_back(
                    {p[i].item<float>(), m_run.heldOut.labels()[indices[i]].classes.front() == premalignantClass});
            }
        }
        return areaUnderCurve(std::move(rated));
    }

private:
    [[nodiscard]] bool followsThePaper() const { return m_network->pretrainedStem() == nullptr; }

    [[nodiscard]] torch::Tensor onDevice(const Samples& samples, std::span<const std::int64_t> indices) const {
        return loadSamples(samples, indices, m_options.architecture.input, torchDevice(m_options.device)).pictures;
    }

    const PolypTrainingOptions& m_options;
    const PolypTrainingRun& m_run;
    std::shared_ptr<DCaps> m_network;
    std::shared_ptr<ReconstructionDecoder> m_decoder;
    torch::Tensor m_weights;
    std::unique_ptr<Optimiser> m_optimiser;
};

bool trainOnOneDevice(const PolypTrainingOptions& options, const PolypTrainingRun& run,
                      const std::function<void(const PolypCurvePoint&)>& report, const std::stop_token& stop) {
    torch::manual_seed(options.seed);
    Trainer trainer(options, run);
    Checkpoint checkpoint(run.checkpoint, run.card.training, trainer, trainer.optimiser());
    std::vector<torch::Tensor> losses;
    for (std::int64_t step = checkpoint.restore(); step < options.steps; ++step) {
        if (stop.stop_requested()) {
            checkpoint.save(step);
            return false;
        }
        losses.push_back(trainer.takeStep(step));
        if ((step + 1) * curvePoints / options.steps > step * curvePoints / options.steps) {
            checkpoint.save(step + 1);
            const torch::Tensor means = torch::stack(std::exchange(losses, {})).mean(0);
            report({.step = step + 1,
                    .crossEntropy = means[0].item<double>(),
                    .reconstruction = means[1].item<double>(),
                    .accuracy = means[2].item<double>(),
                    .heldOutAuc = trainer.heldOutAuc()});
        }
    }
    writeTensors(run.output, stateOf(trainer.network()), toMetadata(run.card));
    return true;
}

} // namespace

bool trainPolypNetwork(const PolypTrainingOptions& options, const PolypTrainingRun& run,
                       const std::function<void(const PolypCurvePoint&)>& report, const std::stop_token& stop) {
    return trainWithFailover(
        options, [&](const PolypTrainingOptions& placed) { return trainOnOneDevice(placed, run, report, stop); });
}

} // namespace enteron
