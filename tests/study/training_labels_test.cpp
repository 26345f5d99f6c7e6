#include "study/comparison.h"
#include "study/training_labels.h"
#include "tests/support/suite.h"

namespace enteron::test {
namespace {

Finding found(const QString& reader, const QString& term, int frame) {
    return {.id = newId(), .term = term, .frames = {frame, frame + 4}, .keyFrame = frame, .reader = reader};
}

} // namespace

class TrainingLabelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingIsNormalUnlessAReaderSaidOrReadIt() {
        Reading reading{.findings = {found("A", "deep_ulcer", 100), found("A", "tumour", 300)}};
        QVERIFY(trainingLabelsOf(reading, {}, {}, {"A"}).readNormal.isEmpty());
        reading.decisions = {{.frames = {120, 140}, .verdict = Verdict::Rejected}};
        reading.tag(FrameSet({{10, 19}}), "normal", "A");
        const ScoreTrack track{.model = {.threshold = 0.5},
                               .pictures = {{{0, 199}}, {.frames = {200, 209}, .suspicion = 0.9F}},
                               .complete = true};
        TrainingLabels labels = trainingLabelsOf(reading, track, FrameSet({{0, 399}}), {"A"});
        QCOMPARE(labels.lesions["ulcer"].toText(), "100-104");
        QCOMPARE(labels.saidNormal.toText(), "10-19,130-140");
        QCOMPARE(labels.readNormal.toText(), "0-9,20-74,141-199,210-274,330-399");
    }

    void whatReadersDisputeIsLeftOutUntilItIsSettled() {
        Reading reading{.findings = {found("A", "ulcer", 100), found("B", "erosion", 100), found("A", "polyp", 500)}};
        reading.tag(FrameSet({{0, 9}}), "normal", "A");
        reading.tag(FrameSet({{5, 14}}), "polyp", "B");
        TrainingLabels labels = trainingLabelsOf(reading, {}, FrameSet({{90, 110}, {490, 510}}), {"A", "B"});
        QVERIFY(labels.lesions["ulcer"].isEmpty() && labels.lesions["erosion"].isEmpty() &&
                labels.readNormal.isEmpty());
        QCOMPARE(labels.lesions["polyp"].toText(), "10-14");
        QCOMPARE(labels.saidNormal.toText(), "0-4");

        settle(reading, compareReaders(reading, "A", "B").at(0), reading.findings[1].id);
        labels = trainingLabelsOf(reading, {}, {}, {"A", "B"});
        QVERIFY(labels.lesions["ulcer"].isEmpty());
        QCOMPARE(labels.lesions["erosion"].toText(), "100-104");
    }
};

const Registered<TrainingLabelsTest> trainingLabelsTest;

} // namespace enteron::test

#include "training_labels_test.moc"
