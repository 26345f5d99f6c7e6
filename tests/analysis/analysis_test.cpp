#include "analysis/analysis_queue.h"
#include "analysis/recordings.h"
#include "study/suggestions.h"
#include "tests/support/clips.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace enteron::test {
namespace {

using Rows = std::vector<std::pair<FrameRange, std::vector<float>>>;

Rows storedRows(Library& library, const Run& run) {
    Rows rows;
    library.runs().forEachPicture(
        run, 0, [&](const ScoredPicture& picture) { rows.emplace_back(picture.frames, picture.probabilities); });
    return rows;
}

void ignore(const AnalysisProgress& /*progress*/) {}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

    CapsuleModel m_model{{}};
    QTemporaryDir m_media;
    QString m_clip = m_media.filePath("clip.mp4");

private Q_SLOTS:
    void initTestCase() { writeNumberedClip(m_clip, 600, "-c:v libx264 -g 30"); }

    void aResumedAnalysisEqualsAnUnbrokenOne() {
        const QTemporaryDir folder;
        Library unbroken(folder.filePath("unbroken"));
        const Run whole =
            analyseStudy(unbroken, importRecordings(unbroken, m_clip).studies.front(), m_model, ignore, {});
        QCOMPARE(whole.nextFrame, 600);

        Library library(folder.filePath("resumed"));
        const StudyId study = importRecordings(library, m_clip).studies.front();
        std::stop_source stop;
        const auto stopEarly = [&](const AnalysisProgress& progress) {
            return progress.done > 0 && stop.request_stop();
        };
        const Run part = analyseStudy(library, study, m_model, stopEarly, stop.get_token());
        QVERIFY(!part.complete && part.nextFrame > 0 && part.nextFrame < 600);
        QCOMPARE(library.studies().get(study).analysis, AnalysisState::Pending);

        std::vector<int> done;
        const Run rest = analyseStudy(library, study, m_model,
                                      [&](const AnalysisProgress& progress) { done.push_back(progress.done); }, {});
        QCOMPARE(done.front(), part.nextFrame);
        QVERIFY(storedRows(library, rest) == storedRows(unbroken, whole));
        QCOMPARE(library.studies().get(study).recording.frameCount, 600);
        QCOMPARE(library.studies().get(study).analysis, AnalysisState::Finished);
    }

    void scoresStayWithTheirFramesAroundUnscoredOnes() {
        const QTemporaryDir folder;
        QDir().mkpath(folder.filePath("clean"));
        for (int i = 0; i < 20; ++i) {
            const QByteArray jpeg = contentsOf(practiceFolder() + QString("/synthetic_%1.jpg").arg(10 * i));
            writeBytes(folder.filePath("clean/%1.jpg").arg(i), jpeg);
            writeBytes(folder.filePath("mixed/%1.jpg").arg(i), i == 3 ? "damaged" : jpeg);
        }
        QImage black(64, 64, QImage::Format_RGB888);
        black.fill(Qt::black);
        QVERIFY(black.save(folder.filePath("mixed/9.jpg")));

        Library library(folder.filePath("library"));
        Rows expected = storedRows(
            library, analyseStudy(library, importRecordings(library, folder.filePath("clean")).studies.front(), m_model,
                                  ignore, {}));
        const StudyId mixed = importRecordings(library, folder.filePath("mixed")).studies.front();
        expected[3].second.clear();
        expected[9].second.clear();
        const Rows rows = storedRows(library, analyseStudy(library, mixed, m_model, ignore, {}));
        for (std::size_t i = 0; i < expected.size(); ++i) {
            QVERIFY(std::ranges::equal(rows.at(i).second, expected[i].second,
                                       [](float a, float b) { return std::abs(a - b) < 1e-5; }));
        }
        const ScoreTrack track = library.runs().track(mixed);
        QCOMPARE(track.at(3)->status, PictureStatus::Unreadable);
        QCOMPARE(track.at(9)->status, PictureStatus::NoField);
        QCOMPARE(library.studies().get(mixed).recording.integrity, Integrity::Damaged);
    }

    void identicalFramesAreScoredOnce() {
        const QTemporaryDir folder;
        writeNumberedClip(folder.filePath("held.mp4"), 100, "-c:v libx264 -qp 0", 5);
        Library library(folder.filePath("library"));
        const StudyId study = importRecordings(library, folder.filePath("held.mp4")).studies.front();
        const Rows rows = storedRows(library, analyseStudy(library, study, m_model, ignore, {}));
        QCOMPARE(rows.size(), 20);
        QCOMPARE(rows.back().first, FrameRange(95, 99));
    }

    void aRunIsClaimedByOneProcessAtATime() {
        const QTemporaryDir folder;
        Library library(folder.path());
        const StudyId study = importRecordings(library, m_clip).studies.front();
        LibraryLock other(folder.path(), LibraryLock::Part::Runs,
                          library.runs().begin(study, m_model.identity, m_model.scorer.precisionName()));
        other.take();
        std::stop_source stop;
        const auto giveUp = [&](const AnalysisProgress& progress) { return progress.waiting && stop.request_stop(); };
        QCOMPARE(analyseStudy(library, study, m_model, giveUp, stop.get_token()).nextFrame, 0);
    }

    void aReplacedRecordingIsRefused() {
        const QTemporaryDir folder;
        const QString path = writeBytes(folder.filePath("clip.mp4"), contentsOf(m_clip));
        Library library(folder.filePath("library"));
        const StudyId study = importRecordings(library, path).studies.front();
        writeNumberedClip(path, 10, "-c:v libx264");
        VERIFY_CONTAINS(thrownBy([&] { analyseStudy(library, study, m_model, ignore, {}); }), "changed or replaced");
        QCOMPARE(library.studies().get(study).analysis, AnalysisState::Failed);
    }

    void theQueueTakesStudiesInTurnWithThePreferredOneFirst() {
        const QTemporaryDir folder;
        Library library(folder.filePath("library"));
        std::vector<StudyId> studies{importRecordings(library, m_clip).studies.front()};
        for (const int frames : {10, 11}) {
            writeNumberedClip(folder.filePath("%1.mp4").arg(frames), frames, "-c:v libx264");
            studies.push_back(importRecordings(library, folder.filePath("%1.mp4").arg(frames)).studies.front());
        }
        AnalysisQueue queue(folder.filePath("library"), {});
        std::vector<StudyId> finished;
        connect(&queue, &AnalysisQueue::stateChanged, this, [&](StudyId study) {
            if (!queue.contains(study) && library.studies().get(study).analysis == AnalysisState::Finished) {
                finished.push_back(study);
            }
        });
        for (const StudyId study : studies) {
            queue.enqueue(study);
        }
        queue.cancel(studies[1]);
        queue.prefer(studies[2]);
        QTRY_VERIFY_WITH_TIMEOUT(!queue.running(), 120'000);
        QCOMPARE(finished, std::vector({studies[2], studies[0]}));
        QCOMPARE(library.studies().get(studies[1]).analysis, AnalysisState::Cancelled);
    }

    void progressReadsAsOneLine() {
        const AnalysisProgress progress{.done = 20'500, .expected = 50'000, .framesPerSecond = 311};
        QCOMPARE(progress.text(), "Analysing 41% · 311 frames/s · CPU · 1:35 left");
        QCOMPARE(AnalysisProgress{.done = 256}.text(), "Analysing frame 256 · CPU");
    }
};

const Registered<AnalysisTest> analysisTest;

} // namespace enteron::test

#include "analysis_test.moc"
