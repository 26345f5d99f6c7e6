#include "learning/capsule_scorer.h"
#include "learning/tensor/augmentation.h"
#include "learning/tensor/capsule_network.h"
#include "learning/tensor/distortions.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <ATen/Parallel.h>
#include <thread>

namespace enteron::test {
namespace {

ModelCard cardFor(const std::string& encoder) {
    return {.name = "test", .architecture = {encoder, 64, {"normal", "erosion", "polyp"}, {"brightness"}}};
}

double largestDifference(const torch::Tensor& a, const torch::Tensor& b) {
    return (a - b).abs().max().item<double>();
}

std::span<const std::uint8_t> bytesOf(const torch::Tensor& pictures) {
    return {pictures.const_data_ptr<std::uint8_t>(), pictures.nbytes()};
}

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::filesystem::path m_file = m_folder.filePath("model.safetensors").toStdString();

private Q_SLOTS:
    void alexNetHasThePapersSize() {
        std::int64_t count = 0;
        for (const torch::Tensor& parameter : makeAlexNet()->parameters()) {
            count += parameter.numel();
        }
        QCOMPARE(count, 57'003'840);
    }

    void theFrozenFormEqualsTheTrainedOne_data() {
        QTest::addColumn<QString>("encoder");
        QTest::newRow("MobileNetV3") << "mobilenetv3";
        QTest::newRow("DINOv2") << "dinov2-small";
        QTest::newRow("AlexNet") << "alexnet";
    }
    void theFrozenFormEqualsTheTrainedOne() {
        QFETCH(const QString, encoder);
        torch::manual_seed(1);
        const torch::NoGradGuard noGradients;
        const ModelCard card = cardFor(encoder.toStdString());
        CapsuleNetwork network(card.architecture);
        const torch::Tensor pictures =
            (torch::rand({4, 64, 64, 3}) * torch::rand({4, 1, 1, 3}) * 255).to(torch::kUInt8);
        for (int i = 0; i < (encoder == "alexnet" ? 0 : 60); ++i) {
            network.forward(pictures); // Gives the normalisation statistics that are worth folding.
        }
        network.eval();
        const torch::Tensor expected = network.forward(pictures).logits[0];
        writeTensors(m_file, stateOf(network), toMetadata(card));

        const CapsuleScorer scorer(m_file, Device::Cpu);
        const std::vector<PictureScore> scores = scorer.score(bytesOf(pictures));
        const double spread = largestDifference(expected, expected.mean(0));
        for (int i = 0; i < 4; ++i) {
            QCOMPARE_LT(largestDifference(torch::tensor(scores.at(i).logits), expected[i]), spread / 200);
        }
        QCOMPARE(scores[0].feature.size(), 128);
        // Without a GPU, this one fails over.
        const CapsuleScorer onGpu(m_file, Device::Cuda);
        QCOMPARE(onGpu.device(), resolveDevice(DeviceChoice::Auto));
        QCOMPARE_LT(largestDifference(torch::tensor(onGpu.score(bytesOf(pictures))[1].logits), expected[1]),
                    spread / 200);
        QCOMPARE_LT(largestDifference(torch::tensor(scorer.score(bytesOf(pictures[3]))[0].logits), expected[3]),
                    spread / 200);
    }

    void aDamagedModelFileIsRefused() {
        const ModelCard card = cardFor("mobilenetv3");
        const NamedTensors state = stateOf(CapsuleNetwork(card.architecture));
        const auto refusal = [this] { return thrownBy([this] { const CapsuleScorer scorer(m_file, Device::Cpu); }); };
        const QString path = QString::fromStdString(m_file);

        writeTensors(m_file, state, toMetadata(card));
        QByteArray bytes = contentsOf(path);
        bytes[bytes.size() / 2] = static_cast<char>(bytes[bytes.size() / 2] ^ 1);
        writeBytes(path, bytes);
        VERIFY_CONTAINS(refusal(), "damaged");
        cutShort(path, 0.0001);
        VERIFY_CONTAINS(refusal(), "damaged");
        writeTensors(m_file, state, {});
        VERIFY_CONTAINS(refusal(), "no model card");
        writeTensors(m_file, state, toMetadata(cardFor("alexnet")));
        VERIFY_CONTAINS(refusal(), "do not fit");
    }

    void theLossLearnsEachTasksVariance() {
        const UncertaintyWeightedLoss loss(2);
        const torch::Tensor taskLosses = torch::tensor({2.0F, 0.125F});
        QCOMPARE(loss.forward(taskLosses).item<float>(), 2.125F);
        torch::Tensor logVariance = loss.parameters().front();
        for (int step = 0; step < 100; ++step) {
            loss.forward(taskLosses).backward();
            logVariance.data().sub_(logVariance.grad());
            logVariance.mutable_grad().zero_();
        }
        // The minimum lies at σ² = 2 × loss.
        QCOMPARE_LT(largestDifference(loss.taskWeights(), torch::tensor({0.5F, 2.0F})), 1e-3);
    }

    void distortionsFollowThePaper() {
        const torch::Tensor levels = torch::arange(4);
        const torch::Tensor factors = torch::tensor({0.8F, 0.9F, 1.0F, 1.1F});
        const torch::Tensor halves = torch::tensor({0.2F, 0.6F}).repeat({4, 3, 2, 1});
        const auto corner = [](const torch::Tensor& pictures) { return pictures.flatten(1).select(1, 1); };
        QCOMPARE_LT(largestDifference(corner(distort(halves, "brightness", levels)), 0.6 * factors), 1e-6);
        QCOMPARE_LT(largestDifference(corner(distort(halves, "contrast", levels)), 0.4 + 0.2 * factors), 1e-6);

        const torch::Tensor dot = torch::zeros({4, 3, 31, 31});
        dot.select(3, 15).select(2, 15).fill_(1);
        const torch::Tensor streaks = distort(dot, "motion_blur", levels).select(1, 0);
        const auto shareAlong = [](const torch::Tensor& line) { return line.sum().item<float>(); };
        QCOMPARE(shareAlong(streaks[0][15]), 1.0F);
        QCOMPARE(shareAlong(streaks[2].select(1, 15)), 1.0F);
        QCOMPARE(shareAlong(streaks[3].diagonal()), 1.0F);
        QCOMPARE_LT(shareAlong(streaks[1].diagonal()), 0.4F);
    }

    void augmentationChangesColourAndTheMaskFollowsTheLesion() {
        torch::manual_seed(2);
        const torch::Tensor masks = torch::zeros({32, 1, 64, 64});
        masks.slice(2, 14, 26).slice(3, 30, 44).fill_(1);
        const torch::Tensor mucosa = torch::tensor({0.4F, 0.25F, 0.15F}).view({1, 3, 1, 1});
        const auto [pictures, moved] = augment({mucosa + 0.5 * masks, masks});
        const torch::Tensor inside = (pictures * moved).sum({2, 3}) / moved.sum({2, 3});
        QCOMPARE_GT(inside.mean(1).min().item<double>(), 0.5);
        QCOMPARE_GT((inside.select(1, 2) / inside.select(1, 0)).std().item<double>(), 0.05);
        QCOMPARE_LT((moved * masks).sum().item<double>(), masks.sum().item<double>() / 2);
    }

    void oneThreadsLimitLeavesTheOthersAlone() {
        const int everyCore = at::get_num_threads();
        QVERIFY(everyCore > 1 || std::thread::hardware_concurrency() <= 2);
        int limited = 0;
        int later = 0;
        std::jthread([&] {
            computeOnThisThreadOnly();
            limited = at::get_num_threads();
        }).join();
        std::jthread([&] { later = at::get_num_threads(); }).join();
        QCOMPARE(limited, 1);
        QCOMPARE(later, everyCore);
    }
};

const Registered<NetworkTest> networkTest;

} // namespace enteron::test

#include "network_test.moc"
