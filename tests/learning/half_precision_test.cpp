#include "learning/capsule_scorer.h"
#include "learning/polyp_scorer.h"
#include "tests/learning/patches.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace enteron::test {

/// A GPU's arithmetic, on the processor, with the shipped models.
class HalfPrecisionTest : public QObject {
    Q_OBJECT

    Patches m_pictures{2, 1};

    static std::filesystem::path shipped(const QString& kind) {
        return builtProgram("../share/enteron/models/" + kind + ".safetensors").toStdString();
    }

private Q_SLOTS:
    void capsuleScoresStayClose() {
        const CapsuleScorer half(shipped("capsule"), Device::Cpu, Precision::Half);
        const CapsuleScorer full(shipped("capsule"), Device::Cpu, Precision::Full);
        const std::vector<float> actual = half.score(m_pictures).back().logits;
        const std::vector<float> expected = full.score(m_pictures).back().logits;
        QVERIFY(actual != expected);
        QVERIFY(std::ranges::equal(actual, expected, [](float a, float b) { return std::abs(a - b) < 0.1; }));
    }

    void polypScoresStayClose() {
        const PolypScorer half(shipped("polyp"), Device::Cpu, Precision::Half);
        const PolypScorer full(shipped("polyp"), Device::Cpu, Precision::Full);
        const InputSize size = full.card().architecture.input;
        std::vector<std::uint8_t> picture(size.bytes());
        std::ignore = m_pictures.load(1, size, picture);
        const double difference = std::abs(half.score(picture).logit - full.score(picture).logit);
        QCOMPARE_GT(difference, 0);
        QCOMPARE_LT(difference, 0.1);
    }
};

const Registered<HalfPrecisionTest> halfPrecisionTest;

} // namespace enteron::test

#include "half_precision_test.moc"
