#include "study/capsule_clock.h"
#include "study/patient.h"
#include "study/terms.h"
#include "tests/support/suite.h"

namespace enteron::test {

class ClinicalRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void capsuleTimeIsUnknownWithoutARate() {
        QCOMPARE(CapsuleClock().secondsAt(8720), std::nullopt);
        QCOMPARE(CapsuleClock().position(8720), "frame 8,720");
    }

    void aRateCountsPicturesAndNotFrames() {
        QCOMPARE(CapsuleClock{.captureRate = 2}.position(8720), "01:12:40 · frame 8,720");
        const CapsuleClock repeated{.captureRate = 2, .framesPerPicture = 5};
        QCOMPARE(repeated.secondsAt(14), 1.0);
        QCOMPARE(repeated.secondsAt(15), 1.5);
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
