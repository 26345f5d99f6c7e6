#include "study/examinations.h"
#include "study/polyp_audit.h"
#include "tests/support/suite.h"

#include <random>

namespace enteron::test {
namespace {

using enum PolypField;

Polyp polypWith(const std::map<PolypField, QString>& changes = {}) {
    std::map<PolypField, QString> values = changes;
    values.insert(
        {{Segment, "rectum"}, {Size, "5"}, {Paris, "IIa"}, {Nice, "1"}, {Call, "hyperplastic"}, {Confidence, "high"}});
    Polyp polyp;
    for (const auto& [field, value] : values) {
        polyp.set(field, value);
    }
    return polyp;
}

PolypVote voteOf(const std::vector<ImageVote>& votes) {
    return combineVotes(votes, 0.2);
}

} // namespace

class PolypRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void votesAreWeightedByConfidence() {
        QCOMPARE(voteOf({{0.9}, {0.4}}).probability.value_or(0), (0.8 * 0.9 + 0.2 * 0.4) / (0.8 + 0.2));
        QCOMPARE(voteOf({{0.5}, {0.5}}).probability, 0.5);
        QCOMPARE(voteOf({}).probability, std::nullopt);
        QCOMPARE(voteOf({}).call, ModelCall::Uncertain);
    }

    void benignNeedsABoxNoDissentAndALowVote() {
        QCOMPARE(voteOf({{0.05, true}, {0.3, false}}).call, ModelCall::Benign);
        QCOMPARE(voteOf({{0.01, false}}).doubt, Doubt::NoBox);
        QCOMPARE(voteOf({{0.01, true}, {0.01, true}, {0.51, false}}).doubt, Doubt::ImagesDisagree);
        QCOMPARE(voteOf({{0.25, true}}).doubt, Doubt::NotLowEnough);
        std::mt19937 random(1);
        for (int round = 0; round < 2000; ++round) {
            std::vector<ImageVote> votes(1 + random() % 4);
            std::ranges::generate(
                votes, [&] { return ImageVote{std::uniform_real_distribution()(random), random() % 2 == 0}; });
            const auto [lowest, highest] = std::ranges::minmax(votes, {}, &ImageVote::probability);
            const PolypVote vote = voteOf(votes);
            QVERIFY(vote.probability >= lowest.probability - 1e-12 && vote.probability <= highest.probability + 1e-12);
            QVERIFY(vote.call != ModelCall::Benign || highest.probability < 0.5);
        }
    }

    void strategiesFollowTheClinicalTable() {
        const QStringList send{"send"};
        QCOMPARE(openStrategies(polypWith(), false), QStringList({"send", "discard", "leave"}));
        for (const Polyp& polyp :
             {polypWith({{Segment, "caecum"}}), polypWith({{Nice, "2"}}), polypWith({{Call, "adenoma"}})}) {
            QCOMPARE(openStrategies(polyp, false), QStringList({"send", "discard"}));
        }
        for (const Polyp& polyp :
             {polypWith({{Size, "5.5"}}), polypWith({{Call, "serrated"}}), polypWith({{Confidence, "low"}}),
              polypWith({{Paris, "IIa+IIc"}}), polypWith({{Paris, "III"}})}) {
            QCOMPARE(openStrategies(polyp, false), send);
        }
        for (const PolypField missing : {Segment, Size, Paris, Nice, Call, Confidence}) {
            QCOMPARE(openStrategies(polypWith({{missing, ""}}), false), send);
        }
        QCOMPARE(openStrategies(polypWith(), true), send);
        QCOMPARE(openStrategies(polypWith(), std::nullopt), send);
        QCOMPARE(openStrategies(polypWith({{Nice, "3"}}), false), QStringList{"refer"});
        QCOMPARE(openStrategies(polypWith({{Call, "cancer"}}), std::nullopt), QStringList{"refer"});
    }

    void histologyFreezesTheCallForGood() {
        Polyp polyp = polypWith({{Histology, "adenoma"}});
        QVERIFY(polyp.histologyDisagrees());
        polyp.set(Histology, "");
        VERIFY_CONTAINS(thrownBy([&] { polyp.set(Call, "adenoma"); }), "frozen");
        QVERIFY(!polypWith({{Call, "cancer"}, {Histology, "carcinoma"}}).histologyDisagrees());
        QVERIFY(!polypWith({{Histology, "not_retrieved"}}).histologyDisagrees());
    }

    void aCallChangedAfterTheVoteWasRevealedIsNotBlind() {
        Polyp polyp;
        polyp.set(Call, "adenoma", false);
        QCOMPARE(polyp.voteWasVisible, std::nullopt);
        polyp.set(Confidence, "high", false);
        QCOMPARE(polyp.voteWasVisible, false);
        polyp.set(Call, "hyperplastic", false);
        QCOMPARE(polyp.voteWasVisible, true);
    }

    void theAuditCountsEachPolypOnceInItsOwnPopulation() {
        const auto entry = [](const std::map<PolypField, QString>& fields, ModelCall call) {
            return LibraryPolyp{.polyp = polypWith(fields), .assessment = {.vote = {.call = call}}};
        };
        std::vector polyps{
            entry({{Histology, "hyperplastic"}}, ModelCall::Benign),
            entry({{Histology, "serrated"}}, ModelCall::Premalignant),
            entry({{Confidence, "low"}, {Histology, "adenoma"}}, ModelCall::Benign),
            entry({}, ModelCall::Uncertain),
            entry({{Segment, "caecum"}, {Call, "adenoma"}, {Histology, "adenoma"}}, ModelCall::Premalignant),
            entry({{Size, "6"}, {Histology, "adenoma"}}, ModelCall::Benign),
            entry({{Histology, "adenoma"}}, ModelCall::Benign)};
        polyps.back().sharesJar = true;
        polyps.front().assessment.trainedOn = true;
        const auto counts = [](const AuditResult& r) {
            return std::vector{r.polyps,
                               r.trainedOn,
                               r.uncertain,
                               r.unverified,
                               r.sensitivity.hits,
                               r.sensitivity.total,
                               r.negativePredictiveValue.hits,
                               r.negativePredictiveValue.total};
        };
        QCOMPARE(counts(audit(polyps, Caller::Clinician, Population::LeaveInPlace)),
                 std::vector({5, 0, 1, 2, 0, 1, 1, 2}));
        QCOMPARE(counts(audit(polyps, Caller::Model, Population::ResectAndDiscard)),
                 std::vector({6, 1, 1, 1, 2, 3, 0, 1}));
    }

    void aBenchmarkIsMetOnlyByTheWholeInterval() {
        const auto [low, high] = Proportion{81, 263}.interval();
        QVERIFY(std::abs(low - 0.2553) < 1e-4 && std::abs(high - 0.3662) < 1e-4);
        QCOMPARE(standingOf({10, 10}, 0.9), Standing::Undecided);
        QCOMPARE(standingOf({40, 40}, 0.9), Standing::Met);
        QCOMPARE(standingOf({5, 10}, 0.9), Standing::NotMet);
    }

    void examinationsAreProposedByFolderAndPause() {
        const QDateTime nine = timeInName("IMG_2027-01-04_09.00.00_1.jpg");
        QCOMPARE(nine, QDateTime({2027, 1, 4}, {9, 0}));
        QVERIFY(!timeInName("frame_000123.png").isValid());
        const auto proposal = proposeExaminations({{"late", "a", nine.addSecs(1800)},
                                                   {"first", "a", nine},
                                                   {"elsewhere", "b", nine.addSecs(5)},
                                                   {"second", "a", nine.addSecs(540)}});
        QCOMPARE(proposal.size(), 3);
        QCOMPARE(proposal[0].back().name, "second");
        QCOMPARE(proposal[2].front().name, "late");
    }
};

const Registered<PolypRulesTest> polypRulesTest;

} // namespace enteron::test

#include "polyp_rules_test.moc"
