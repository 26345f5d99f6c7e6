#include "study/capsule_clock.h"
#include "study/patient.h"
#include "study/terms.h"
#include "tests/support/suite.h"

#include <random>

namespace enteron::test {

class ClinicalRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClockFromEveryFramesTimeIsShortAndWithinHalfASecond() {
        std::mt19937 random(1);
        std::vector<double> seconds{0};
        for (int stretch = 0; stretch < 100; ++stretch) {
            const double interval = 1.0 / static_cast<double>(2 + random() % 5);
            for (std::size_t i = 1 + random() % 400; i > 0; --i) {
                seconds.push_back(seconds.back() + interval);
            }
        }
        const CapsuleClock clock = clockThrough(seconds);
        QCOMPARE_LT(clock.readings.size(), 200);
        for (int frame = 0; frame < std::ssize(seconds); ++frame) {
            QCOMPARE_LE(std::abs(clock.secondsAt(frame).value_or(-1) - seconds[frame]), 0.5001);
        }
    }
    void capsuleTimeIsUnknownWithoutARate() {
        QCOMPARE(CapsuleClock().secondsAt(8720), std::nullopt);
        QCOMPARE(CapsuleClock().position(8720), "frame 8,720");
    }

    void aRateCountsPicturesAndNotFrames() {
        QCOMPARE(CapsuleClock({.captureRate = 2, .countedRepeats = 1}).position(8720), "01:12:40 · frame 8,720");
        const CapsuleClock repeated{.captureRate = 2, .statedRepeats = 5, .countedRepeats = 1};
        QCOMPARE(repeated.secondsAt(14), 1.0);
        QCOMPARE(repeated.secondsAt(15), 1.5);
    }

    void aRateGivesNoTimeUntilTheRepeatsAreKnown() {
        QCOMPARE(CapsuleClock{.captureRate = 2}.secondsAt(10), std::nullopt);
        QCOMPARE(repeatsOf(std::array{5, 5, 40, 5, 2, 3, 5, 5, 10}), 5);
        QCOMPARE(repeatsOf(std::array{1, 1, 300, 1, 2, 5, 5, 5, 1}), 1);
        QCOMPARE(repeatsOf(std::array{12, 13, 12, 13, 12, 13}), std::nullopt);
    }

    void clockReadingsAreInterpolatedAndNeverExtrapolated() {
        CapsuleClock clock{.captureRate = 2, .countedRepeats = 1};
        clock.setReading(100, parseClockText("0:10:00"));
        clock.setReading(300, parseClockText("00:11:00"));
        QCOMPARE(clock.position(100), "00:10:00 · frame 100");
        QCOMPARE(clock.position(200), "≈ 00:10:30 · frame 200");
        QCOMPARE(clock.position(99), "frame 99");
        QCOMPARE(clock.position(301), "frame 301");
        VERIFY_CONTAINS(thrownBy([&] { clock.setReading(200, 5.0); }), "as it reads 00:10:00 at frame 100");
        QCOMPARE(parseClockText("10:00"), std::nullopt);
        clock.statedRepeats = 5;
        QCOMPARE(clock.position(304), "00:11:00 · frame 304");
    }

    void aPatientNeedsNameIdAndBirthDate() {
        Patient patient{.name = "Test, Jürgen", .id = "TEST-001"};
        QCOMPARE(patient.caption(), "Unidentified · Test, Jürgen · TEST-001");
        patient.birthDate = QDate(1960, 2, 29);
        QCOMPARE(patient.caption(), "Test, Jürgen · 29 Feb 1960 · TEST-001");
        patient.id = " ";
        QVERIFY(!patient.isIdentified());
    }

    void classesMapToGeneralTerms() {
        QCOMPARE(termOfClass("angioectasia"), "angiectasia");
        QCOMPARE(termOfClass("bleeding"), "blood");
        QCOMPARE(termOfClass("ulcer"), "ulcer");
        QCOMPARE(termOfClass("worms"), "parasite");
        QCOMPARE(termOfClass("pylorus"), "other");
        QCOMPARE(termName("pylorus"), "pylorus");
    }
};

const Registered<ClinicalRulesTest> clinicalRulesTest;

} // namespace enteron::test

#include "clinical_rules_test.moc"
