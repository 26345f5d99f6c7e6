#include "learning/binary_thresholds.h"
#include "learning/folds.h"
#include "learning/tensor/dcaps.h"
#include "learning/tensor/routing_kernel.h"
#include "tests/support/suite.h"

#include <random>
#include <set>

#include <torch/autograd.h>

namespace enteron::test {
namespace {

using Vector = std::vector<double>;

std::int64_t parameterCount(const torch::nn::Module& module) {
    std::int64_t count = 0;
    for (const torch::Tensor& parameter : module.parameters()) {
        count += parameter.numel();
    }
    return count;
}

/// Routing at one position, written out as the paper gives it. `votes` is children × parents × atoms.
std::vector<Vector> routeByLoops(const torch::Tensor& votes, const torch::Tensor& bias, int iterations) {
    const auto u = votes.accessor<double, 3>();
    std::vector<Vector> logits(u.size(0), Vector(u.size(1)));
    std::vector<Vector> v;
    for (int iteration = 0; iteration < iterations; ++iteration) {
        v.assign(u.size(1), Vector(u.size(2)));
        for (int parent = 0; parent < u.size(1); ++parent) {
            double squared = 0;
            for (int atom = 0; atom < u.size(2); ++atom) {
                double& s = v[parent][atom] = bias[parent][atom].item<double>();
                for (int child = 0; child < u.size(0); ++child) {
                    const double total = std::transform_reduce(logits[child].begin(), logits[child].end(), 0.0,
                                                               std::plus{}, [](double x) { return std::exp(x); });
                    s += std::exp(logits[child][parent]) / total * u[child][parent][atom];
                }
                squared += s * s;
            }
            for (double& s : v[parent]) {
                s *= std::sqrt(squared) / (1 + squared);
            }
        }
        for (int i = 0; i < votes.numel(); ++i) {
            const auto [child, parent, atom] =
                std::tuple(i / (u.size(1) * u.size(2)), i / u.size(2) % u.size(1), i % u.size(2));
            logits[child][parent] += u[child][parent][atom] * v[parent][atom];
        }
    }
    return v;
}

} // namespace

class DCapsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hasThePapersParameterCounts() {
        const DCaps network({.stem = "dcaps", .input = {640, 512}});
        std::vector<std::int64_t> counts;
        for (const auto& layer : network.children()) {
            counts.push_back(parameterCount(*layer));
        }
        QCOMPARE(counts, std::vector<std::int64_t>({1'216, 12'832, 25'664, 51'328, 205'056, 410'112, 409'856, 12'816}));
        QCOMPARE(parameterCount(network) + parameterCount(ReconstructionDecoder({640, 512})), 1'340'163);
    }

    void theDecoderRedrawsOnlyPremalignantPicturesAtTheirSize() {
        DCaps network({.stem = "dcaps", .input = {128, 64}});
        ReconstructionDecoder decoder({128, 64});
        const torch::Tensor pictures = torch::rand({2, 64, 128, 3}) * 255;
        const DCaps::Output output = network.forward(pictures);
        QCOMPARE(output.grid.sizes().vec(), std::vector<std::int64_t>({2, 2, 4, 16}));
        QCOMPARE(decoder.forward(output.vector).sizes().vec(), std::vector<std::int64_t>({2, 3, 64, 128}));
        const torch::Tensor benign = torch::zeros({2});
        QVERIFY(decoder.loss(output.vector, benign, pictures).equal(decoder.loss(output.vector * 9, benign, pictures)));
    }

    void paddingAtStrideTwoIsOneBeforeAndTwoAfter() {
        const torch::Tensor sums = convolveSame(torch::ones({1, 1, 8, 8}), torch::ones({1, 1, 5, 5}), {}, 2);
        QVERIFY(sums[0][0][1].equal(torch::tensor({20.0F, 25.0F, 25.0F, 15.0F})));
    }

    void routingEqualsPlainLoops() {
        torch::manual_seed(1);
        for (const int parents : {1, 4}) {
            for (int iterations = 1; iterations <= 5; ++iterations) {
                const torch::Tensor votes = torch::randn({2, 3, 2, 2, parents, 5}, torch::kFloat64);
                const torch::Tensor bias = torch::randn({parents, 5}, torch::kFloat64) / 10;
                const torch::Tensor routed = routeByAgreement(votes, bias, iterations)[1][0][1];
                const std::vector<Vector> expected = routeByLoops(votes[1].select(1, 0).select(1, 1), bias, iterations);
                for (int parent = 0; parent < parents; ++parent) {
                    QVERIFY(routed[parent].allclose(torch::tensor(expected[parent], torch::kFloat64), 0, 1e-7));
                }
            }
        }
    }

    void theKernelAndItsGradientsEqualTheTensorOperations() {
        torch::manual_seed(3);
        for (int round = 0; round < 24; ++round) {
            const int iterations = 1 + round % 4;
            const bool isHalf = round % 5 == 4;
            const torch::Tensor votes = (torch::randn({2, 1 + round % 5, 2, 3, 1 + round % 3 * 3, 16 << round % 2}) / 3)
                                            .to(isHalf ? torch::kBFloat16 : torch::kFloat32)
                                            .requires_grad_();
            const torch::Tensor bias = (torch::randn({votes.size(4), votes.size(5)}) / 10).requires_grad_();
            QVERIFY(fitsRoutingKernel(votes));
            const torch::Tensor fused = routeInOnePass(votes, bias, iterations);
            const torch::Tensor plain =
                routeByAgreement(votes.to(torch::kFloat64), bias, iterations).to(torch::kFloat32);
            QVERIFY(fused.allclose(plain, 0, 1e-5));
            const torch::Tensor weights = torch::randn_like(plain);
            const auto actual = torch::autograd::grad({fused}, {votes, bias}, {weights});
            const auto expected = torch::autograd::grad({plain}, {votes, bias}, {weights});
            QVERIFY(actual[0].allclose(expected[0], isHalf ? 0.01 : 0, 1e-4) &&
                    actual[1].allclose(expected[1], 0, 1e-4));
        }
    }

    void gradientsEqualFiniteDifferences() {
        torch::manual_seed(2);
        CapsuleLayer layer(3, {.kernel = 5, .stride = 2, .types = 3, .atoms = 4}, 3);
        layer.to(torch::kFloat64);
        const torch::Tensor children = torch::randn({1, 2, 4, 4, 3}, torch::kFloat64).requires_grad_();
        const auto loss = [&] { return capsuleAveragePool(layer.forward(children)).norm(2, -1).sum(); };
        loss().backward();
        const torch::NoGradGuard noGradients;
        for (const torch::Tensor& input : {children, layer.parameters()[0], layer.parameters()[1]}) {
            constexpr double step = 1e-6;
            for (std::int64_t i = 0; i < input.numel(); i += 5) {
                const torch::Tensor value = input.view(-1)[i];
                value.add_(step);
                const auto above = loss().item<double>();
                value.sub_(2 * step);
                const auto below = loss().item<double>();
                value.add_(step);
                QCOMPARE_LT(std::abs((above - below) / (2 * step) - input.grad().flatten()[i].item<double>()), 1e-7);
            }
        }
    }

    void aZeroCapsuleHasAFiniteGradient() {
        const torch::Tensor zero = torch::zeros({4}).requires_grad_();
        squash(zero).sum().backward();
        QVERIFY(zero.grad().isfinite().all().item<bool>());
    }

    void foldsKeepGroupsWholeAndClassesEven() {
        std::mt19937 random(3);
        for (int round = 0; round < 20; ++round) {
            std::vector<SampleLabel> labels;
            for (int group = 0; group < 60; ++group) {
                labels.insert(labels.end(), 1 + random() % 3,
                              {.classes = {group % 4 == 0 ? 0 : 1}, .group = std::to_string(group)});
            }
            const std::vector<int> folds = stratifiedGroupFolds(labels, 3, round);
            std::set<std::pair<std::string, int>> groupsInFolds;
            std::array<int, 3> benign{};
            for (std::size_t i = 0; i < labels.size(); ++i) {
                groupsInFolds.emplace(labels[i].group, folds[i]);
                benign.at(folds[i]) += 1 - labels[i].classes.front();
            }
            QCOMPARE(groupsInFolds.size(), 60);
            QCOMPARE_LE(std::ranges::max(benign) - std::ranges::min(benign), 3);
        }
    }

    void thresholdsAndCalibrationDoWhatTheySay() {
        std::mt19937 random(4);
        std::vector<RatedSample> samples;
        for (int i = 0; i < 3000; ++i) {
            const float logit = std::normal_distribution(0.0F, 2.0F)(random);
            samples.push_back({2 * logit + 1, std::bernoulli_distribution(1 / (1 + std::exp(-logit)))(random)});
        }
        const LogisticCalibration fitted = fitLogisticCalibration(samples);
        QVERIFY(std::abs(fitted.slope - 0.5) < 0.05 && std::abs(fitted.intercept + 0.5) < 0.15);
        const std::vector<RatedSample> few{{1, false}, {2, true}, {3, false}, {4, false},
                                           {5, true},  {6, true}, {7, true}};
        QCOMPARE(cutoffForSensitivity(few, 0.75), 5);
        QCOMPARE(cutoffForSensitivity(few, 0.95), 2);
        QCOMPARE(harmonicThreshold(few), 4.5);
    }
};

const Registered<DCapsTest> dCapsTest;

} // namespace enteron::test

#include "dcaps_test.moc"
