#include "study/reading.h"
#include "study/suggestions.h"
#include "tests/support/suite.h"

#include <random>

namespace enteron::test {
namespace {

ScoreTrack trackOf(const std::vector<float>& suspicions) {
    ScoreTrack track{.model = {.hash = "model", .classes = {"normal", "erosion"}, .threshold = 0.5}, .complete = true};
    for (const float suspicion : suspicions) {
        const int frame = track.frameCount();
        track.pictures.push_back({.frames = {frame, frame}, .suspicion = suspicion, .lesionClass = 1});
    }
    return track;
}

ScoreTrack randomTrack(std::mt19937& random) {
    std::vector<float> suspicions(random() % 700);
    const auto lesionPercent = random() % 60;
    for (float& suspicion : suspicions) {
        suspicion = std::uniform_real_distribution(0.0F, 0.49F)(random) + (random() % 100 < lesionPercent ? 0.5F : 0);
    }
    return trackOf(suspicions);
}

} // namespace

class SuggestionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneFrameMakesAnEpisodeAndEpisodesAreRanked() {
        const auto episodes = suggestionsOf(trackOf({0.6F, 0, 0.7F, 0, 0, 0, 0, 0, 0.9F, 0}), {});
        QCOMPARE(episodes.size(), 2);
        QCOMPARE(episodes[0].frames, FrameRange(8, 8));
        QCOMPARE(episodes[1].frames, FrameRange(0, 2));
        QCOMPARE(episodes[1].peakFrame, 2);
        QCOMPARE(episodes[1].className, "erosion");
    }

    void anEpisodeIsNamedByMostOfItsPicturesAndShownByOneOfThose() {
        ScoreTrack track = trackOf({0.7F, 0.99F, 0.8F});
        track.model.classes << "polyp";
        track.pictures[1].lesionClass = 2;
        QCOMPARE(suggestionsOf(track, {}).at(0), Suggestion({0, 2}, 2, 0.99F, "erosion"));
    }

    void unscoredPicturesAreNeverSuggested() {
        ScoreTrack track = trackOf({0.9F});
        track.pictures[0].status = PictureStatus::Unreadable;
        QVERIFY(suggestionsOf(track, {}).empty());
    }

    void everySuspiciousPictureIsInExactlyOneEpisode() {
        std::mt19937 random(1);
        for (int round = 0; round < 100; ++round) {
            const ScoreTrack track = randomTrack(random);
            const auto episodes = suggestionsOf(track, {});
            QVERIFY(std::ranges::is_sorted(episodes, std::greater{}, &Suggestion::suspicion));
            QVERIFY(
                std::ranges::all_of(episodes, [](const Suggestion& e) { return e.frames.count() <= longestEpisode; }));
            for (const PictureSummary& picture : track.pictures) {
                const auto holders = std::ranges::count_if(
                    episodes, [&](const Suggestion& e) { return e.frames.contains(picture.frames.first); });
                QVERIFY(track.isSuspicious(picture) ? holders == 1 : holders <= 1);
            }
        }
    }

    void anEpisodeNeverChangesAsTheAnalysisGoesOn() {
        std::mt19937 random(2);
        for (int round = 0; round < 200; ++round) {
            const ScoreTrack whole = randomTrack(random);
            ScoreTrack early = whole;
            early.complete = false;
            early.pictures.resize(random() % (whole.pictures.size() + 1));
            const auto finalEpisodes = suggestionsOf(whole, {});
            for (const Suggestion& episode : suggestionsOf(early, {})) {
                QCOMPARE(std::ranges::count(finalEpisodes, episode), 1);
            }
        }
    }

    void aVerdictHoldsOnlyForItsModel() {
        const ScoreTrack track = trackOf({0.9F});
        const std::vector<Decision> own{{.modelHash = "model", .verdict = Verdict::Rejected}};
        const std::vector<Decision> other{{.modelHash = "other", .verdict = Verdict::Rejected}};
        QCOMPARE(suggestionsOf(track, own)[0].verdict, Verdict::Rejected);
        QCOMPARE(suggestionsOf(track, other)[0].verdict, std::nullopt);
    }

    void aSecondVerdictReplacesTheFirst() {
        Reading reading;
        reading.decide({.id = "1", .verdict = Verdict::Accepted, .findingId = "a"}, {.id = "a"});
        reading.decide({.id = "2", .verdict = Verdict::Accepted, .findingId = "b"}, {.id = "b"});
        QCOMPARE(reading.findings.size(), 1);
        reading.decide({.id = "3", .verdict = Verdict::Rejected}, {.id = "c"});
        QVERIFY(reading.findings.empty());
        QCOMPARE(reading.decisions.size(), 1);
    }

    void deletingItsFindingReopensASuggestion() {
        Reading reading;
        reading.decide({.id = "1", .verdict = Verdict::Accepted, .findingId = "a"}, {.id = "a"});
        reading.removeFinding("a");
        QCOMPARE(reading, Reading());
    }
};

const Registered<SuggestionsTest> suggestionsTest;

} // namespace enteron::test

#include "suggestions_test.moc"
