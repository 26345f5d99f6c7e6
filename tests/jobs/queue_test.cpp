#include "analysis/analysis_queue.h"
#include "analysis/recordings.h"
#include "media/thumbnail_server.h"
#include "tests/support/clips.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace enteron::test {

/// This folder's tests also run under ThreadSanitizer.
class QueueTest : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 300'000;

private Q_SLOTS:
    void studiesMakeWayAndResumeWhileThumbnailsAndEditsGoOn() {
        const QTemporaryDir folder;
        Library library(folder.path());
        const StudyId first = importRecordings(library, practiceVideo()).studies.front();
        const StudyId second = importRecordings(library, practiceFolder()).studies.front();
        AnalysisQueue queue(folder.path(), {});
        LibraryThread edits(folder.path());
        int stored = 0;
        int asked = 0;
        connect(&queue, &AnalysisQueue::progressed, &edits, [&] {
            queue.prefer(second);
            edits.ask(
                this,
                [first, frame = ++asked](Library& own) {
                    own.studies().setPosition(first, frame);
                    return own.studies().get(first).position;
                },
                [&](int position) { stored = position; });
        });
        queue.enqueue(first);
        queue.enqueue(second);

        ThumbnailServer thumbnails(openRecording(library, library.studies().get(second).recording));
        for (int frame = 0; frame < 200; frame += 20) {
            QTRY_VERIFY_WITH_TIMEOUT(!thumbnails.thumbnail(frame).isNull(), patienceMs);
        }
        QTRY_VERIFY_WITH_TIMEOUT(!queue.running() && stored == asked, patienceMs);
        for (const StudyId study : {first, second}) {
            QCOMPARE(library.runs().track(study).framesWith(PictureStatus::Scored), 240);
        }
    }
};

const Registered<QueueTest> queueTest;

} // namespace enteron::test

#include "queue_test.moc"
