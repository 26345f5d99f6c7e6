#include "learning/capsule_scorer.h"
#include "learning/capsule_training.h"
#include "learning/safetensors_header.h"
#include "tests/learning/patches.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace enteron::test {

/// Each has the label of the other kind.
class Mislabelled final : public Samples {
public:
    [[nodiscard]] const std::vector<SampleLabel>& labels() const override { return m_patches.labels(); }
    [[nodiscard]] LesionBox load(std::size_t index, InputSize size, std::span<std::uint8_t> rgb) const override {
        return m_patches.load(index ^ 1U, size, rgb);
    }

private:
    Patches m_patches{24, 0};
};

class TrainingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Patches m_validation{16, 1000};

    [[nodiscard]] TrainingOptions optionsFor(const QString& name, int epochs) const {
        return {.architecture = {"mobilenetv3", 64, {"normal", "ulcer"}, {"brightness", "contrast", "motion_blur"}},
                .epochs = epochs,
                .batchSize = 8,
                .learningRate = 2e-3,
                .checkpoint = m_folder.filePath(name + ".checkpoint").toStdString(),
                .output = m_folder.filePath(name).toStdString()};
    }

    /// Returns the steps that were taken.
    [[nodiscard]] std::vector<std::int64_t> train(const TrainingOptions& options, std::int64_t stopAfter = 0) const {
        std::vector<std::int64_t> steps;
        std::stop_source stop;
        const auto report = [&](const TrainingProgress& progress) {
            steps.push_back(progress.step);
            if (progress.step == stopAfter) {
                stop.request_stop();
            }
        };
        trainCapsuleModel(options, Patches(24, 0), m_validation, report, stop.get_token());
        return steps;
    }

private Q_SLOTS:
    void learnsAnObviousLesion() {
        const TrainingOptions options = optionsFor("learnt", 30);
        QCOMPARE(train(options).size(), 90);
        const auto figures = nlohmann::json::parse(readModelCard(options.output).validation);
        QCOMPARE_GT(figures["abnormal_auc"].get<double>(), 0.95);

        const bool losesLittle = std::ranges::all_of(std::array{"abnormal_auc", "sensitivity"}, [&](const char* name) {
            return figures["int8"][name].get<double>() >= figures[name].get<double>() - 0.005;
        });
        QCOMPARE(CapsuleScorer(options.output, Device::Cpu, Precision::Auto).precisionName(),
                 losesLittle ? "int8" : "fp32");

        const CapsuleScorer full(options.output, Device::Cpu, Precision::Full);
        const std::vector<PictureScore> expected = full.score(m_validation);
        std::vector<float> own;
        for (const PictureScore& score : expected) {
            own.insert(own.end(), score.feature.begin(), score.feature.end());
        }
        QCOMPARE_LT(full.unfamiliarShare(own), 0.2);
        std::ranges::reverse(own);
        QCOMPARE_GT(full.unfamiliarShare(own), 0.9);
    }

    void aPupilFollowsItsTeacherAndNotTheLabels() {
        TrainingOptions options = optionsFor("teacher", 30);
        options.architecture.auxiliaryTasks.clear();
        QCOMPARE(train(options).size(), 90);
        options.teacher = std::exchange(options.output, m_folder.filePath("pupil").toStdString());
        options.checkpoint = options.output.string() + ".checkpoint";
        trainCapsuleModel(options, Mislabelled(), m_validation, [](const auto&) {}, {});
        const ModelCard pupil = readModelCard(options.output);
        QCOMPARE_GT(nlohmann::json::parse(pupil.validation)["abnormal_auc"].get<double>(), 0.95);
        QCOMPARE(nlohmann::json::parse(pupil.training)["teacher"]["training"]["epochs"].get<int>(), 30);

        options.architecture.classes.back() = "polyp";
        VERIFY_CONTAINS(thrownBy([&] { return train(options); }), "same classes");
    }

    void aResumedRunEqualsAnUnbrokenOne() {
        QCOMPARE(train(optionsFor("unbroken", 2)).size(), 6);
        QCOMPARE(train(optionsFor("resumed", 2), 2), std::vector<std::int64_t>({1, 2}));
        QVERIFY(!QFile::exists(m_folder.filePath("resumed")));
        QCOMPARE(train(optionsFor("resumed", 2)), std::vector<std::int64_t>({3, 4, 5, 6}));
        QVERIFY(contentsOf(m_folder.filePath("resumed")) == contentsOf(m_folder.filePath("unbroken")));

        TrainingOptions reseeded = optionsFor("resumed", 2);
        reseeded.seed = 2;
        VERIFY_CONTAINS(thrownBy([&] { return train(reseeded); }), "other settings");
    }

    void needsBothKindsOfFrame() {
        const auto trainOnNormals = [this] {
            trainCapsuleModel(optionsFor("none", 1), Patches(1, 0), m_validation, {}, {});
        };
        VERIFY_CONTAINS(thrownBy(trainOnNormals), "both normal and abnormal");
    }
};

const Registered<TrainingTest> trainingTest;

} // namespace enteron::test

#include "training_test.moc"
