#include "analysis/analysis_job.h"
#include "analysis/recordings.h"
#include "tests/support/clips.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace enteron::test {
namespace {

ScoreTrack analysed(Library& library, const QString& path) {
    const StudyId study = importRecordings(library, path).studies.front();
    analyseStudy(library, study, CapsuleModel({}), [](const AnalysisProgress&) {}, {});
    return library.runs().track(study);
}

} // namespace

class RepeatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSmallRedSpotInAStillStretchIsScored_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QSize>("spot");
        QTest::newRow("six across, H.264") << "a.mp4" << "-c:v libx264 -g 12" << QSize(6, 6);
        QTest::newRow("six across, MPEG-2") << "a.mpg" << "-c:v mpeg2video -q:v 5 -bf 2" << QSize(6, 6);
        QTest::newRow("six in all, H.264") << "a.mp4" << "-c:v libx264 -crf 18" << QSize(3, 2);
        QTest::newRow("six in all, Motion JPEG") << "a.avi" << "-c:v mjpeg -q:v 2 -strict -1" << QSize(2, 3);
    }

    void aSmallRedSpotInAStillStretchIsScored() {
        QFETCH(QString, name);
        QFETCH(QString, options);
        QFETCH(QSize, spot);
        const QTemporaryDir folder;
        Library library(folder.filePath("library"));
        const ScoreTrack track = analysed(library, writeStillStretch(folder.filePath(name), options, spot));
        QCOMPARE(track.frameCount(), 60);
        QCOMPARE_LE(track.pictures.size(), 6);
        const PictureSummary& spotted = *track.at(5 * spotPicture);
        QCOMPARE(spotted.frames.first, 5 * spotPicture);
        QCOMPARE_LT(spotted.frames.last, 5 * spotPicture + 5);
        QCOMPARE(spotted.status, PictureStatus::Scored);
    }

    void aLossyExportIsScoredOncePerPicture() {
        REQUIRE_SHARED_DATA();
        const QTemporaryDir folder;
        Library library(folder.path());
        const ScoreTrack track = analysed(library, sharedFile("formats/video/repeated-with-text.mpg"));
        QCOMPARE(track.pictures.size(), 40);
        QVERIFY(std::ranges::all_of(track.pictures, [](const PictureSummary& one) { return one.frames.count() == 5; }));
        QCOMPARE(library.readings().load(1).details.clock.framesPerPicture(), 5);
    }
};

const Registered<RepeatsTest> repeatsTest;

} // namespace enteron::test

#include "repeats_test.moc"
