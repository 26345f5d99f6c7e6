#include "learning/tensor/capsule_trainer.h"

#include "learning/int8/ranges.h"
#include "learning/sampling.h"
#include "learning/tensor/capsule_batch.h"
#include "learning/tensor/mixed_precision.h"
#include "learning/tensor/training_steps.h"

#include <torch/utils.h>

#include <set>

namespace enteron {
namespace {

constexpr double labelSmoothing = 0.05;
constexpr double weightDecay = 0.05;
constexpr double boxWeight = 1;
constexpr double mapWeight = 10;
constexpr double blendChance = 0.5;

torch::Tensor classesIn(const Samples& samples) {
    std::set<std::int64_t> classes;
    for (const SampleLabel& label : samples.labels()) {
        classes.insert(label.classes.begin(), label.classes.end());
    }
    return torch::tensor(std::vector(classes.begin(), classes.end()));
}

torch::Tensor hits(const torch::Tensor& logits, const torch::Tensor& targets) {
    return (targets.gather(1, logits.argmax(1, true)) == targets.amax(1, true)).to(torch::kFloat32);
}

/// The cells compete, and those in the box should win. A picture without a box adds nothing.
torch::Tensor boxLoss(const torch::Tensor& odds, const torch::Tensor& masks) {
    const torch::Tensor covered = torch::adaptive_avg_pool2d(masks, odds.sizes().slice(1)).flatten(1);
    return torch::cross_entropy_loss(odds.flatten(1), covered / covered.sum(1, true).clamp_min(1e-6));
}

} // namespace

CapsuleTrainer::CapsuleTrainer(const TrainingOptions& options, const Samples& training)
    : m_options(options), m_training(training),
      m_stepsPerEpoch((std::ssize(training.labels()) + options.batchSize - 1) / options.batchSize),
      m_network(register_module("network", std::make_shared<CapsuleNetwork>(options.architecture))),
      m_loss(register_module("loss", std::make_shared<UncertaintyWeightedLoss>(taskCount()))),
      m_samplingWeights(torch::tensor(samplingWeights(training.labels()), torch::kFloat64)) {
    to(torchDevice(options.device));
    if (!options.pretrained.empty()) {
        m_network->encoder().loadPretrained(readTensors(options.pretrained));
    } else if (!options.base.empty()) {
        assignState(stateOf(*m_network), readTensors(options.base));
        m_taughtClasses = classesIn(training).to(torchDevice(options.device));
    }
    if (!options.teacher.empty()) {
        m_teacher = std::make_unique<Teacher>(options.teacher, options.architecture, deviceOf(*this));
    } else if (!options.pretrained.empty() || !options.base.empty()) {
        m_network->encoder().freezeEarlyLayers();
        m_network->encoder().keepDepthwiseFilters();
    }
    m_optimiser = std::make_unique<Optimiser>(
        *this, options.architecture.followsThePaper() ? 0 : weightDecay, [this](const std::string& name) {
            constexpr std::string_view prefix = "network.encoder.";
            return name.starts_with(prefix) ? m_network->encoder().rateShare(name.substr(prefix.size())) : 1;
        });
}

TrainingProgress CapsuleTrainer::takeStep(std::int64_t step) {
    const bool paper = m_options.architecture.followsThePaper();
    const torch::Tensor drawn = draw(step);
    train();
    CapsuleBatch batch =
        trainingBatch(m_training, spanOf(drawn), m_options.architecture, deviceOf(*this), m_teacher ? blendChance : 0);
    std::optional<Teacher::Lesson> lesson;
    if (m_teacher) {
        lesson = m_teacher->teach(batch.pictures);
        batch.targets[0] = lesson->classShares;
    }
    CapsuleNetwork::Output output = [&] {
        const MixedPrecision faster(deviceOf(*this));
        return m_network->forward(batch.pictures);
    }();
    if (m_taughtClasses.defined()) {
        output.logits[0] = output.logits[0].index_select(1, m_taughtClasses);
        batch.targets[0] = batch.targets[0].index_select(1, m_taughtClasses);
    }
    std::vector<torch::Tensor> losses;
    std::vector<torch::Tensor> accuracies;
    for (std::int64_t task = 0; task < taskCount(); ++task) {
        losses.push_back(torch::cross_entropy_loss(output.logits[task], batch.targets[task], {}, at::Reduction::Mean,
                                                   -100, task == 0 && !paper && !lesson ? labelSmoothing : 0));
        accuracies.push_back(hits(output.logits[task], batch.targets[task]).mean());
    }
    const torch::Tensor taskLosses = torch::stack(losses);
    torch::Tensor loss = m_loss->forward(taskLosses);
    if (!paper) {
        loss = loss + boxWeight * boxLoss(m_network->lesionOdds(output.map), batch.lesionMasks);
    }
    if (lesson) {
        loss = loss + mapWeight * lesson->mapLoss(output.map);
    }
    m_optimiser->descend(loss, learningRateAt(step));
    return progress(step, torch::stack({taskLosses.detach(), torch::stack(accuracies)}).cpu());
}

CapsuleTrainer::Outputs CapsuleTrainer::outputsOn(const Samples& samples, std::int64_t most) {
    const torch::NoGradGuard noGradients;
    eval();
    ScoreRows logits;
    std::vector<torch::Tensor> features;
    for (const torch::Tensor& indices : inBatches(samples, most)) {
        const torch::Tensor pictures =
            loadSamples(samples, spanOf(indices), {m_options.architecture.inputSide}, deviceOf(*this)).pictures;
        const CapsuleNetwork::Output output = m_network->forward(pictures);
        for (const torch::Tensor& row : output.logits[0].cpu().unbind()) {
            logits.emplace_back(row.const_data_ptr<float>(), row.const_data_ptr<float>() + row.numel());
        }
        features.push_back(output.features);
    }
    return {logits, torch::cat(features)};
}

torch::Tensor CapsuleTrainer::measureRanges() {
    constexpr std::int64_t mostBatches = 32;
    eval();
    RangeMeter meter(m_network->encoder());
    for (std::int64_t step = 0; step < std::min(mostBatches, m_stepsPerEpoch); ++step) {
        meter.add(trainingBatch(m_training, spanOf(draw(step)), m_options.architecture, deviceOf(*this)).pictures);
    }
    return meter.ranges();
}

std::vector<double> CapsuleTrainer::taskAccuracies(const Samples& samples) {
    const torch::NoGradGuard noGradients;
    eval();
    torch::manual_seed(m_options.seed);
    const std::int64_t count = std::ssize(samples.labels());
    std::vector<double> accuracies(taskCount() - 1);
    for (const torch::Tensor& indices : inBatches(samples, count)) {
        const CapsuleBatch batch = distortedBatch(samples, spanOf(indices), m_options.architecture, deviceOf(*this));
        const std::vector<torch::Tensor> logits = m_network->forward(batch.pictures).logits;
        for (std::int64_t task = 1; task < taskCount(); ++task) {
            accuracies[task - 1] += (hits(logits[task], batch.targets[task]).sum() / count).item<double>();
        }
    }
    return accuracies;
}

std::vector<torch::Tensor> CapsuleTrainer::inBatches(const Samples& samples, std::int64_t most) const {
    const std::int64_t all = std::ssize(samples.labels());
    const std::int64_t count = std::min(all, most);
    return (torch::arange(count) * all).floor_divide(count).split(m_options.batchSize);
}

torch::Tensor CapsuleTrainer::draw(std::int64_t step) const {
    const std::int64_t first = step % m_stepsPerEpoch * m_options.batchSize;
    seedStep(m_options.seed, step - step % m_stepsPerEpoch);
    const torch::Tensor shuffled = torch::randperm(m_samplingWeights.numel(), torch::kInt64);
    seedStep(m_options.seed, step);
    return m_options.architecture.followsThePaper() ? shuffled.slice(0, first, first + m_options.batchSize)
                                                    : m_samplingWeights.multinomial(m_options.batchSize, true);
}

double CapsuleTrainer::learningRateAt(std::int64_t step) const {
    const std::int64_t decays = step / m_stepsPerEpoch / m_options.epochsPerDecay;
    return m_options.learningRate *
           (m_options.architecture.followsThePaper() ? std::pow(0.1, decays) : warmCosine(step, steps()));
}

TrainingProgress CapsuleTrainer::progress(std::int64_t step, const torch::Tensor& figures) {
    if (endsEpoch(step) || m_epochSteps == 0) {
        m_epochSums = torch::zeros_like(figures);
        m_epochSteps = 0;
    }
    const torch::Tensor means = m_epochSums.add_(figures) / ++m_epochSteps;
    const torch::Tensor weights = m_loss->taskWeights().cpu();
    TrainingProgress result{.epoch = static_cast<int>(step / m_stepsPerEpoch) + 1, .step = step + 1, .steps = steps()};
    for (std::int64_t task = 0; task < taskCount(); ++task) {
        result.tasks.push_back({.task = task == 0 ? "pathology" : m_options.architecture.auxiliaryTasks[task - 1],
                                .loss = means[0][task].item<double>(),
                                .accuracy = means[1][task].item<double>(),
                                .weight = weights[task].item<double>()});
    }
    return result;
}

} // namespace enteron
