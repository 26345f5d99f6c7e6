#include "learning/int8/preparation.h"

#include "learning/capsule_scorer.h"
#include "learning/int8/ranges.h"
#include "learning/metrics.h"

#include <nlohmann/json.hpp>

namespace enteron {
namespace {

/// Evenly spaced.
class SomeSamples final : public Samples {
public:
    SomeSamples(const Samples& all, std::size_t most) : m_all(all), m_stride(all.labels().size() / most + 1) {
        for (std::size_t i = 0; i < all.labels().size(); i += m_stride) {
            m_labels.push_back(all.labels()[i]);
        }
    }

    [[nodiscard]] const std::vector<SampleLabel>& labels() const override { return m_labels; }
    [[nodiscard]] LesionBox load(std::size_t index, InputSize size, std::span<std::uint8_t> rgb) const override {
        return m_all.load(index * m_stride, size, rgb);
    }

private:
    const Samples& m_all;
    std::size_t m_stride;
    std::vector<SampleLabel> m_labels;
};

torch::Tensor featuresOf(const std::filesystem::path& model, Precision precision, const Samples& samples) {
    std::vector<torch::Tensor> rows;
    for (const PictureScore& score : CapsuleScorer(model, Device::Cpu, precision).score(samples)) {
        rows.push_back(torch::tensor(score.feature));
    }
    return torch::stack(rows);
}

/// Rounding and clipping shrink the features a little, which would lower every suspicion.
torch::Tensor correctionOf(const std::filesystem::path& model, const Samples& training) {
    const SomeSamples some(training, 2000);
    const torch::Tensor exact = featuresOf(model, Precision::Full, some);
    const torch::Tensor rounded = featuresOf(model, Precision::Int8, some);
    const torch::Tensor gains = (exact.std(0) + 1e-4) / (rounded.std(0) + 1e-4);
    return torch::stack({gains, exact.mean(0) - gains * rounded.mean(0)});
}

void judgeInt8(ModelCard& card, const std::filesystem::path& model, const Samples& validation) {
    constexpr double mostLost = 0.005;
    const CapsuleScorer scorer(model, Device::Cpu, Precision::Int8);
    ScoreRows probabilities;
    for (const PictureScore& score : scorer.score(validation)) {
        probabilities.push_back(card.calibration.probabilities(score.logits));
    }
    const auto reduced = capsuleMetrics(card.architecture.classes, probabilities, validation.labels(), card.threshold);
    auto figures = nlohmann::ordered_json::parse(card.validation);
    for (const char* name : {"abnormal_auc", "sensitivity", "specificity", "mean_auc"}) {
        figures["int8"][name] = reduced[name];
    }
    card.int8IsSafe = std::ranges::all_of(std::array{"abnormal_auc", "sensitivity"}, [&](const char* name) {
        return figures[name].get<double>() - reduced[name].get<double>() <= mostLost;
    });
    card.validation = figures.dump();
}

} // namespace

void writeWithInt8(const std::filesystem::path& file, NamedTensors tensors, ModelCard& card, const Samples& training,
                   const Samples& validation) {
    writeTensors(file, tensors, toMetadata(card));
    if (std::string_view(CapsuleScorer(file, Device::Cpu, Precision::Int8).precisionName()) == "int8") {
        tensors[correctionName] = correctionOf(file, training);
        writeTensors(file, tensors, toMetadata(card));
        judgeInt8(card, file, validation);
        writeTensors(file, tensors, toMetadata(card));
    }
}

} // namespace enteron
