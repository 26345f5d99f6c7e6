// Times D-Caps inference, and a training step of each network on the real images. Writes the D-Caps model that it
// timed, and its input, for the peers. Usage: network_benchmark EMPTY_FOLDER. Prints JSON; run.py calls it.
#include "analysis/capsule_model.h"
#include "analysis/polyps/polyp_set.h"
#include "analysis/training_set.h"
#include "exchange/label_list.h"
#include "exchange/polyp_list.h"
#include "learning/capsule_training.h"
#include "learning/polyp_scorer.h"
#include "learning/polyp_training.h"
#include "tests/benchmarks/benchmark.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

namespace enteron::test {
namespace {

constexpr int timedSteps = 20;

/// Between one step's start and the next, which is when its first sample is loaded.
class StepClock final : public Samples {
public:
    StepClock(const Samples& samples, int batchSize) : m_samples(samples), m_batchSize(batchSize) { m_clock.start(); }

    [[nodiscard]] const std::vector<SampleLabel>& labels() const override { return m_samples.labels(); }
    [[nodiscard]] LesionBox load(std::size_t index, InputSize size, std::span<std::uint8_t> rgb) const override {
        if (m_loaded++ % m_batchSize == 0) {
            m_milliseconds.append(static_cast<double>(m_clock.nsecsElapsed()) / 1e6);
            m_clock.start();
            if (m_milliseconds.size() > timedSteps + 2) {
                m_stop.request_stop();
            }
        }
        return m_samples.load(index, size, rgb);
    }

    [[nodiscard]] std::stop_token stop() const { return m_stop.get_token(); }
    [[nodiscard]] QJsonArray milliseconds() const { return QJsonArray::fromVariantList(m_milliseconds.mid(3)); }

private:
    const Samples& m_samples;
    int m_batchSize;
    mutable std::atomic<int> m_loaded = 0;
    mutable QElapsedTimer m_clock;
    mutable QVariantList m_milliseconds;
    mutable std::stop_source m_stop;
};

QJsonArray capsuleSteps(const std::filesystem::path& folder) {
    const std::filesystem::path shipped = modelFile({}, ModelKind::Capsule).toStdString();
    const TrainingOptions options{.architecture = readModelCard(shipped).architecture,
                                  .base = shipped,
                                  .checkpoint = folder / "capsule.checkpoint"};
    const ImageSamples samples(framesOfSplit(readLabelledImages(sharedFile("data/capsule")), "train"),
                               options.architecture.classes);
    const StepClock clock(samples, options.batchSize);
    trainCapsuleModel(options, clock, samples, [](const TrainingProgress&) {}, clock.stop());
    return clock.milliseconds();
}

/// Trains for so many steps, or until they are timed.
QJsonArray dcapsSteps(const PolypInputs& samples, InputSize size, int steps, const std::filesystem::path& model) {
    const PolypTrainingOptions options{
        .architecture = {"dcaps", size, 3, true}, .steps = steps, .batchSize = 8, .learningRate = 1e-4};
    const StepClock clock(samples, options.batchSize);
    const PolypInputs none({});
    trainPolypNetwork(
        options,
        {clock,
         samples.samplingWeights(),
         none,
         {.architecture = options.architecture},
         model.string() + ".checkpoint",
         model},
        [](const PolypCurvePoint&) {}, clock.stop());
    return clock.milliseconds();
}

QJsonObject dcapsInference(const PolypInputs& samples, InputSize size, const std::filesystem::path& folder) {
    const std::filesystem::path model = folder / std::format("dcaps-{}", size.width);
    dcapsSteps(samples, size, 1, model);
    std::vector<std::uint8_t> picture(size.bytes());
    std::ignore = samples.load(0, size, picture);
    writeBytes(QString::fromStdString(model.string() + ".input"), QByteArrayView(picture).toByteArray());
    QJsonObject result;
    for (const auto& [name, precision] : {std::pair("auto", Precision::Auto), std::pair("fp32", Precision::Full)}) {
        const PolypScorer scorer(model, Device::Cpu, precision);
        const double logit = scorer.score(picture).logit;
        QJsonArray times;
        while (times.size() < 10) {
            times << millisecondsOf([&] { std::ignore = scorer.score(picture); });
        }
        result[name] = QJsonObject{{"ms", times}, {"logit", logit}};
    }
    return result;
}

QJsonDocument measure(const QStringList& arguments) {
    const std::filesystem::path folder = arguments.value(1).toStdString();
    const PolypInputs polyps(
        polypSamples(readLabelledPolyps(sharedFile("data/polyps")), {.sources = {"mesejo-frames"}}));
    return QJsonDocument(QJsonObject{{"320", dcapsInference(polyps, {320, 256}, folder)},
                                     {"640", dcapsInference(polyps, {640, 512}, folder)},
                                     {"dcaps_step", dcapsSteps(polyps, {320, 256}, 1000, folder / "steps")},
                                     {"capsule_step", capsuleSteps(folder)}});
}

} // namespace
} // namespace enteron::test

int main(int argc, char** argv) {
    return enteron::test::runBenchmark(argc, argv, enteron::test::measure);
}
