// Compares both models and their training on the GPU with the CPU, and times the capsule model. It needs core/learning
// alone. Prints JSON, and exits with 1 if the results differ. With "cpu" it rehearses half precision on the processor.
// Usage: device_check CAPSULE_MODEL POLYP_MODEL EMPTY_FOLDER [cpu]
#include "learning/capsule_scorer.h"
#include "learning/capsule_training.h"
#include "learning/polyp_scorer.h"
#include "learning/polyp_training.h"
#include "tests/learning/patches.h"

#include <nlohmann/json.hpp>

#include <atomic>
#include <future>
#include <iostream>

namespace enteron::test {
namespace {

using Path = std::filesystem::path;
using Clock = std::chrono::steady_clock;

const Patches samples(16, 1);

std::vector<std::uint8_t> picturesOf(InputSize size, std::size_t count) {
    std::vector<std::uint8_t> bytes(size.bytes() * count);
    for (std::size_t i = 0; i < count; ++i) {
        std::ignore = samples.load(i % 16, size, std::span(bytes).subspan(i * size.bytes(), size.bytes()));
    }
    return bytes;
}

/// The largest, of any probability, from the CPU's in fp32.
double capsuleDifference(const Path& model, Device device, Precision precision) {
    const CapsuleScorer reference(model, Device::Cpu, Precision::Full);
    const std::vector<PictureScore> expected = reference.score(samples);
    const std::vector<PictureScore> actual = CapsuleScorer(model, device, precision).score(samples);
    double largest = 0;
    for (std::size_t i = 0; i < expected.size(); ++i) {
        const auto first = reference.card().calibration.probabilities(expected[i].logits);
        const auto second = reference.card().calibration.probabilities(actual.at(i).logits);
        for (std::size_t j = 0; j < first.size(); ++j) {
            largest = std::max<double>(largest, std::abs(first[j] - second[j]));
        }
    }
    return largest;
}

double polypDifference(const Path& model, Device device, Precision precision) {
    const PolypScorer reference(model, Device::Cpu, Precision::Full);
    const PolypScorer scorer(model, device, precision);
    const InputSize size = reference.card().architecture.input;
    const std::vector<std::uint8_t> pictures = picturesOf(size, 4);
    double largest = 0;
    for (std::size_t first = 0; first < pictures.size(); first += size.bytes()) {
        const auto probabilityBy = [&](const PolypScorer& one) {
            return one.card().boxed.probability(one.score(std::span(pictures).subspan(first, size.bytes())).logit);
        };
        largest = std::max(largest, std::abs(probabilityBy(reference) - probabilityBy(scorer)));
    }
    return largest;
}

/// On held-out patches, which any working training tells apart.
double capsuleTrainingAuc(const Path& model, Device device, const Path& folder) {
    double auc = 0;
    CapsuleArchitecture architecture = readModelCard(model).architecture;
    architecture.inputSide = 64;
    trainCapsuleModel({.architecture = architecture,
                       .base = model,
                       .epochs = 8,
                       .batchSize = 8,
                       .device = device,
                       .checkpoint = folder / "capsule.checkpoint",
                       .output = folder / "capsule"},
                      Patches(48, 100), samples,
                      [&](const TrainingProgress& progress) { auc = progress.validationAuc.value_or(auc); }, {});
    return auc;
}

double polypTrainingAuc(const Path& model, Device device, const Path& folder) {
    double auc = 0;
    PolypCard card = readPolypCard(model);
    card.architecture.input = {64};
    const Patches training(48, 100);
    trainPolypNetwork({.architecture = card.architecture,
                       .base = model,
                       .steps = 40,
                       .batchSize = 8,
                       .learningRate = 1e-3,
                       .device = device},
                      {training, std::vector(48, 1.0), samples, card, folder / "polyp.checkpoint", folder / "polyp"},
                      [&](const PolypCurvePoint& point) { auc = point.heldOutAuc.value_or(0); }, {});
    return auc;
}

/// From bytes in main memory to scores there, on several threads as in an analysis.
double framesPerSecond(const Path& model, Device device) {
    const CapsuleScorer scorer(model, device, Precision::Auto);
    const std::vector<std::uint8_t> batch = picturesOf({scorer.card().architecture.inputSide}, scorer.batchSize());
    const Clock::time_point start = Clock::now() + std::chrono::seconds(device == Device::Cuda ? 5 : 1);
    const Clock::time_point end = start + (start - Clock::now());
    std::atomic<std::size_t> frames = 0;
    std::vector<std::future<void>> workers(std::clamp(std::thread::hardware_concurrency(), 1U, 16U));
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, [&] {
            computeOnThisThreadOnly();
            while (Clock::now() < end) {
                const std::size_t count = scorer.score(batch).size();
                const Clock::time_point now = Clock::now();
                frames += now > start && now < end ? count : 0;
            }
        });
    }
    std::ranges::for_each(workers, &std::future<void>::get);
    return static_cast<double>(frames) / std::chrono::duration<double>(end - start).count();
}

bool check(const Path& capsule, const Path& polyp, const Path& folder, Device device) {
    static std::atomic<bool> agrees = true;
    listenForGpuFailure([](const std::string& message) {
        std::cerr << message << '\n';
        agrees = false;
    });
    nlohmann::ordered_json result{{"device", deviceName(device)}};
    const auto require = [&](const char* name, double value, double least, double most) {
        result[name] = value;
        agrees = agrees && value >= least && value <= most;
    };
    require("capsule_fp32_difference", capsuleDifference(capsule, device, Precision::Full), 0, 1e-3);
    require("capsule_fp16_difference", capsuleDifference(capsule, device, Precision::Half), 0, 0.03);
    require("polyp_fp32_difference", polypDifference(polyp, device, Precision::Full), 0, 1e-3);
    require("polyp_fp16_difference", polypDifference(polyp, device, Precision::Half), 0, 0.03);
    require("capsule_training_auc", capsuleTrainingAuc(capsule, device, folder), 0.95, 1);
    require("polyp_training_auc", polypTrainingAuc(polyp, device, folder), 0.95, 1);
    result["frames_per_s"] = framesPerSecond(capsule, device);
    std::cout << result.dump(1) << '\n';
    return agrees;
}

} // namespace
} // namespace enteron::test

int main(int argc, char** argv) {
    using namespace enteron;
    if (argc < 4) {
        std::cerr << "Usage: device_check CAPSULE_MODEL POLYP_MODEL EMPTY_FOLDER [cpu]\n";
        return 2;
    }
    try {
        reuseFreedMemory();
        return test::check(argv[1], argv[2], argv[3], argc > 4 ? Device::Cpu : resolveDevice(DeviceChoice::Cuda)) ? 0
                                                                                                                  : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
