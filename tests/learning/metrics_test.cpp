#include "learning/metrics.h"
#include "learning/sampling.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>
#include <random>

namespace enteron::test {

class MetricsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aucEqualsCountingPairs() {
        std::mt19937 random(1);
        for (int round = 0; round < 50; ++round) {
            std::vector<RatedSample> samples{{1, true}, {2, false}};
            for (int i = 0; i < 40; ++i) {
                samples.push_back({static_cast<float>(random() % 8), random() % 3 == 0});
            }
            double pairs = 0;
            double won = 0;
            for (const RatedSample& a : samples) {
                for (const RatedSample& b : samples) {
                    if (a.positive && !b.positive) {
                        pairs += 1;
                        won += (a.score > b.score ? 1 : 0) + (a.score == b.score ? 0.5 : 0);
                    }
                }
            }
            QCOMPARE(areaUnderCurve(samples).value_or(-1), won / pairs);
        }
        QCOMPARE(areaUnderCurve({{1, true}}), std::nullopt);
    }

    void figuresRollUpAndNameWhatIsMissing() {
        const std::vector<std::string> classes{"normal", "angioectasia", "erosion", "ulcer"};
        // The second frame's likeliest class is normal, but its likeliest group is inflammatory.
        const ScoreRows p{{0.9F, 0.1F, 0, 0}, {0.4F, 0, 0.3F, 0.3F}, {0.2F, 0.8F, 0, 0}};
        const std::vector<SampleLabel> labels{{.classes = {0}}, {.classes = {2}}, {.classes = {1}}};
        const auto figures = capsuleMetrics(classes, p, labels, 0.7);
        QCOMPARE(figures["abnormal_auc"].get<double>(), 1.0);
        QCOMPARE(figures["sensitivity"].get<double>(), 0.5);
        QCOMPARE(figures["balanced_accuracy"].get<double>(), 0.6667);
        QCOMPARE(figures["three_groups"]["balanced_accuracy"].get<double>(), 1.0);
        QCOMPARE(figures["classes_without_data"].dump(), R"(["ulcer"])");
    }

    void calibrationUndoesOverconfidenceAndBias() {
        std::mt19937 random(2);
        ScoreRows logits;
        std::vector<SampleLabel> labels;
        for (int i = 0; i < 4000; ++i) {
            const float trueLogit = std::normal_distribution(0.0F, 2.0F)(random);
            logits.push_back({0, 3 * (trueLogit + 1)});
            labels.push_back(
                {.classes = {std::bernoulli_distribution(1 / (1 + std::exp(-trueLogit)))(random) ? 1 : 0}});
        }
        const Calibration fitted = fitCalibration(logits, labels);
        QCOMPARE_LT(std::abs(fitted.temperature - 3), 0.3);
        QCOMPARE_LT(std::abs(fitted.normalShift - 1), 0.2);

        const ScoreRows p = fitted.probabilities(logits);
        const std::vector<std::string> classes{"normal", "polyp"};
        const double specificity =
            capsuleMetrics(classes, p, labels, suspicionThreshold(p, labels, 0.05))["specificity"];
        QVERIFY(specificity >= 0.95 && specificity < 0.952);
    }

    void everySourceIsDrawnWithTheSameShareOfNormals() {
        std::vector<SampleLabel> labels(90, {.classes = {0}, .group = "a", .source = "mostly normal"});
        labels.resize(100, {.classes = {1}, .group = "b", .source = "mostly normal"});
        labels.resize(105, {.classes = {0}, .group = "c", .source = "mostly lesions"});
        labels.resize(200, {.classes = {2}, .group = "d", .source = "mostly lesions"});
        const std::vector<double> weights = samplingWeights(labels);
        QCOMPARE(weights[0] * 90 / (weights[90] * 10), weights[100] * 5 / (weights[105] * 95));
    }
};

const Registered<MetricsTest> metricsTest;

} // namespace enteron::test

#include "metrics_test.moc"
