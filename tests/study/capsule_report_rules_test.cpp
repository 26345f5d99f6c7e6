#include "study/bowel_scores.h"
#include "study/comparison.h"
#include "study/draft_summary.h"
#include "study/transit.h"
#include "tests/support/suite.h"

namespace enteron::test {
namespace {

Reading answered(const QString& answers) {
    Reading reading;
    for (const QString& answer : answers.split(u' ')) {
        reading.setAnswer(answer.section(u'=', 0, 0), answer.section(u'=', 1));
    }
    return reading;
}

Reading passage() {
    Reading reading{.details = {.clock = {.captureRate = 2, .countedRepeats = 1}}};
    reading.setLandmark({LandmarkKind::Duodenal, 1000});
    reading.setLandmark({LandmarkKind::Gastric, 100});
    return reading;
}

Finding found(const QString& reader, const QString& term, int frame) {
    return {.id = newId(), .term = term, .frames = {frame, frame + 2}, .keyFrame = frame, .reader = reader};
}

} // namespace

class CapsuleReportRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theLewisScoreIsTheWorstTertilePlusStenosis() {
        Reading reading = answered("lewis_1_villi=normal lewis_1_ulcers=none "
                                   "lewis_2_villi=oedematous lewis_2_villi_extent=short lewis_2_villi_pattern=patchy "
                                   "lewis_2_ulcers=few lewis_2_ulcers_extent=short lewis_2_ulcers_size=small "
                                   "lewis_3_villi=oedematous lewis_3_villi_extent=long lewis_3_villi_pattern=patchy "
                                   "lewis_3_ulcers=few lewis_3_ulcers_extent=long lewis_3_ulcers_size=medium");
        QCOMPARE(lewisScoreOf(reading).text(), "Not scored");
        reading.setAnswer("lewis_stenosis", "none");
        QCOMPARE(lewisScoreOf(reading).text(), "768, mild");
        QCOMPARE(lewisScoreOf(reading).arithmetic.mid(1, 2),
                 QStringList({"Tertile 2: 1·8·14 + 5·5·9 = 337", "Tertile 3: 1·12·14 + 5·10·12 = 768"}));
        reading.setAnswer("lewis_stenosis", "single");
        reading.setAnswer("lewis_stenosis_ulcerated", "yes");
        QCOMPARE(lewisScoreOf(reading).value, std::nullopt);
        reading.setAnswer("lewis_stenosis_traversed", "yes");
        QCOMPARE(lewisScoreOf(reading).text(), "3,120, moderate to severe");
    }

    void aLewisScoreOf135IsMild() {
        QCOMPARE(
            lewisScoreOf(
                answered(
                    "lewis_1_villi=normal lewis_2_villi=normal lewis_3_villi=normal lewis_2_ulcers=none "
                    "lewis_3_ulcers=none "
                    "lewis_stenosis=none lewis_1_ulcers=single lewis_1_ulcers_extent=short lewis_1_ulcers_size=small"))
                .text(),
            "135, mild");
    }

    void cecdaiAddsBothHalvesAndHasNoGrade() {
        QCOMPARE(cecdaiOf(answered("cecdai_proximal_inflammation=small_ulcer cecdai_proximal_extent=focal "
                                   "cecdai_proximal_stricture=none "
                                   "cecdai_distal_inflammation=medium_ulcer cecdai_distal_extent=patchy "
                                   "cecdai_distal_stricture=single"))
                     .text(),
                 "12");
        QVERIFY(!cecdaiOf({}).value && cecdaiOf({}).arithmetic.isEmpty());
    }

    void onePoorTertileMakesCleanlinessInadequate() {
        QCOMPARE(cleanlinessOf(answered("cleanliness_1=2 cleanliness_2=2 cleanliness_3=2")).text(), "6, adequate");
        QCOMPARE(cleanlinessOf(answered("cleanliness_1=3 cleanliness_2=3 cleanliness_3=1")).text(), "7, inadequate");
        QCOMPARE(cleanlinessOf(answered("cleanliness_1=0 cleanliness_2=3")).text(), "Not scored");
    }

    void landmarksGiveTransitTimesTertilesAndPlaces() {
        Reading reading = passage();
        QCOMPARE(TransitTimes(reading, 9000).locate(2000).text(), "");
        VERIFY_CONTAINS(thrownBy([&] { reading.setLandmark({LandmarkKind::Caecal, 1000}); }), "must come after");
        reading.setLandmark({LandmarkKind::Caecal, 4000});
        const TransitTimes transit(reading, 9000);
        QCOMPARE(transit.gastric().value_or(Duration()).text(), "00:07:30");
        QCOMPARE(transit.smallBowel().value_or(Duration()).seconds, 1500);
        QCOMPARE(transit.tertileStarts(), std::vector({2000, 3000}));
        QCOMPARE(transit.locate(2500).text(), "Small bowel, 50% of transit time, tertile 2");
        QCOMPARE(transit.locate(99).text() + transit.locate(100).text() + transit.locate(4000).text(),
                 "OesophagusStomachColon");
        reading.details.clock = {};
        QVERIFY(!TransitTimes(reading, 9000).smallBowel());
        QCOMPARE(TransitTimes(reading, 9000).locate(2500).text(), "Small bowel");
    }

    void withoutTheCaecumTransitIsALowerBound() {
        Reading reading = passage();
        reading.setAnswer(caecumQuestion, "not_reached");
        const TransitTimes transit(reading, 7001);
        QCOMPARE(transit.smallBowel().value_or(Duration()).text(), "> 00:50:00");
        QCOMPARE(transit.locate(6000).text(), "Small bowel, tertile 3 up to the last image");
        VERIFY_CONTAINS(draftSummary(reading, 7001), "within 15 days");
    }

    void theDraftLeadsWithBleedingAndNeverSaysNormal() {
        Reading reading = answered("lewis_1_villi=normal lewis_2_villi=normal lewis_3_villi=normal lewis_1_ulcers=none "
                                   "lewis_2_ulcers=none lewis_3_ulcers=none lewis_stenosis=none");
        QCOMPARE(draftSummary(reading, 100), "No findings have been recorded.\nLewis score 0, below 135.");
        reading.findings = {found("A", "erosion", 1), found("A", "erosion", 9), found("A", "fresh_blood", 50)};
        QVERIFY(draftSummary(reading, 100)
                    .startsWith("Active bleeding: Fresh blood, at frame 50.\nErosion, recorded 2 times"));
    }

    void readersAreComparedByLesionAndBothOriginalsKept() {
        Reading reading;
        reading.findings = {found("A", "ulcer", 10),      found("A", "polyp", 300),  found("A", "erosion", 600),
                            found("B", "deep_ulcer", 15), found("B", "tumour", 301), found("B", "clot", 900)};
        const std::vector<ComparedLesion> lesions = compareReaders(reading, "A", "B");
        std::vector<Agreement> agreements(lesions.size());
        std::ranges::transform(lesions, agreements.begin(), &ComparedLesion::agreement);
        QVERIFY(agreements == std::vector({Agreement::Agreed, Agreement::LabelsDiffer, Agreement::OneReaderOnly,
                                           Agreement::OneReaderOnly}));
        // 2 lesions for both, 1 for each alone, and 6 empty stretches: (0.8 − 0.58) / 0.42.
        QCOMPARE(agreementWithin(lesions, {}, 1000, 1).kappa().value_or(0), 11.0 / 21);
        QCOMPARE(agreementWithin(lesions, "ulcer", 1000, 1).kappa(), 1);
        QCOMPARE(agreementAcross(std::array{lesions}, "ulcer").kappa(), std::nullopt);
        QCOMPARE(AgreementTable({20, 5, 10, 15}).kappa().value_or(0), 0.4);

        settle(reading, lesions[1], reading.findings[4].id);
        settle(reading, lesions[2], QString(""));
        QCOMPARE(reading.findings.size(), 6);
        QCOMPARE(reading.reportedFindings().size(), 4);
        QCOMPARE(std::ranges::count(reading.reportedFindings(), "tumour", &Finding::term), 1);
    }
};

const Registered<CapsuleReportRulesTest> capsuleReportRulesTest;

} // namespace enteron::test

#include "capsule_report_rules_test.moc"
