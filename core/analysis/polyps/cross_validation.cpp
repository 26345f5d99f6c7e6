#include "analysis/polyps/cross_validation.h"

#include "learning/folds.h"
#include "study/error.h"
#include "study/file_writing.h"

#include <QCryptographicHash>

#include <nlohmann/json.hpp>

#include <set>

namespace enteron {

CrossValidation::CrossValidation(std::span<const PolypSample> samples, PolypTrainingOptions options, int folds,
                                 const QString& workFolder, Report report, std::stop_token stop)
    : m_samples(samples), m_options(std::move(options)), m_folds(folds), m_work(workFolder),
      m_report(std::move(report)), m_stop(std::move(stop)) {
    makeFolder(workFolder);
}

std::string CrossValidation::describe(std::span<const PolypSample> training) const {
    QCryptographicHash data(QCryptographicHash::Sha256);
    std::map<std::string, int> counts;
    for (const PolypSample& sample : training) {
        const QRectF box = sample.box.value_or(QRectF());
        data.addData(QString("%1 %2 %3 %4 %5 %6 %7\n")
                         .arg(sample.fileHash, sample.image.source, sample.image.label)
                         .arg(box.x())
                         .arg(box.y())
                         .arg(box.width())
                         .arg(box.height())
                         .toUtf8());
        ++counts[QString("%1 %2 %3")
                     .arg(sample.image.source, sample.box ? "boxed" : "whole", sample.image.label)
                     .trimmed()
                     .toStdString()];
    }
    const PolypArchitecture& network = m_options.architecture;
    nlohmann::ordered_json description{
        {"network",
         {network.stem, network.input.width, network.input.height, network.routingIterations, network.decoder}},
        {"pretrained", !m_options.pretrained.empty()},
        {"steps", m_options.steps},
        {"batch_size", m_options.batchSize},
        {"learning_rate", m_options.learningRate},
        {"seed", m_options.seed},
        {"images", counts},
        {"data_sha256", data.result().toHex().toStdString()}};
    if (!m_options.base.empty()) {
        description["base"] = readPolypCard(m_options.base).name;
    }
    return description.dump();
}

bool CrossValidation::train(const QString& part, std::vector<PolypSample> training, std::vector<PolypSample> heldOut,
                            PolypCard card, const std::filesystem::path& output) {
    const auto premalignant = std::ranges::count_if(training, &PolypSample::premalignant);
    if (premalignant == 0 || premalignant == std::ssize(training)) {
        throw Error(QCoreApplication::translate(
            "CrossValidation", "Training needs benign and premalignant polyps, each in at least two groups."));
    }
    card.architecture = m_options.architecture;
    card.training = describe(training);
    const PolypInputs inputs(std::move(training));
    const PolypInputs watched(std::move(heldOut));
    const PolypTrainingRun run{.training = inputs,
                               .weights = inputs.samplingWeights(),
                               .heldOut = watched,
                               .card = std::move(card),
                               .checkpoint = m_work.filePath(part + ".checkpoint").toStdString(),
                               .output = output};
    return trainPolypNetwork(m_options, run, [&](const PolypCurvePoint& point) { m_report(part, point); }, m_stop);
}

std::optional<std::vector<FoldScore>> CrossValidation::outOfFoldScores() {
    const std::vector<int> folds =
        stratifiedGroupFolds(PolypInputs({m_samples.begin(), m_samples.end()}).labels(), m_folds, m_options.seed);
    std::vector<FoldScore> scores(m_samples.size());
    for (int fold = 0; fold < m_folds; ++fold) {
        std::vector<PolypSample> training;
        std::vector<PolypSample> heldOut;
        for (std::size_t i = 0; i < m_samples.size(); ++i) {
            (folds[i] == fold ? heldOut : training).push_back(m_samples[i]);
        }
        const QString part = QString("fold-%1").arg(fold + 1);
        const std::filesystem::path model = m_work.filePath(part + ".safetensors").toStdString();
        if (!train(part, training, heldOut, {}, model)) {
            return std::nullopt;
        }
        const std::vector<double> logits = logitsOf(PolypScorer(model, m_options.device), heldOut);
        auto logit = logits.begin();
        for (std::size_t i = 0; i < m_samples.size(); ++i) {
            if (folds[i] == fold) {
                scores[i] = {fold, *logit++};
            }
        }
    }
    return scores;
}

bool CrossValidation::trainOnAll(PolypCard card, const std::filesystem::path& output) {
    std::set<std::string> hashes(card.trainedOn.begin(), card.trainedOn.end());
    for (const PolypSample& sample : m_samples) {
        hashes.insert(sample.fileHash.toStdString());
    }
    card.trainedOn.assign(hashes.begin(), hashes.end());
    return train("all", {m_samples.begin(), m_samples.end()}, {}, std::move(card), output);
}

std::vector<double> logitsOf(const PolypScorer& scorer, std::span<const PolypSample> samples) {
    const PolypInputs inputs({samples.begin(), samples.end()});
    const InputSize size = scorer.card().architecture.input;
    std::vector<std::uint8_t> rgb(size.bytes());
    std::vector<double> logits;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        std::ignore = inputs.load(i, size, rgb);
        logits.push_back(scorer.score(rgb).logit);
    }
    return logits;
}

} // namespace enteron
