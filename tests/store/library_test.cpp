#include "store/library_thread.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace enteron::test {
namespace {

ScoredPicture scored(FrameRange frames, float normal) {
    return {.frames = frames,
            .colour = 0xff102030,
            .probabilities = {normal, 1 - normal},
            .logits = {1, 2},
            .feature = {3}};
}

ModelIdentity modelCalled(const QString& hash) {
    return {.name = "Test", .hash = hash, .classes = {"normal", "polyp"}, .threshold = 0.5};
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewLibraryIsItsOwnersAlone() {
        const QTemporaryDir folder;
        const Library library(folder.filePath("new/library"));
        for (const char* name : {"new/library", "new/library/library.sqlite"}) {
            QVERIFY(!QFileInfo(folder.filePath(name)).permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        }
    }

    void aNewerOrDamagedLibraryIsRefusedUntouched() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("library.sqlite");
        Library(folder.path()).database().run("PRAGMA user_version = 999");
        const QByteArray newer = contentsOf(file);
        VERIFY_CONTAINS(thrownBy([&] { const Library library(folder.path()); }), "newer version");
        QCOMPARE(contentsOf(file), newer);

        writeBytes(file, QByteArray(5000, 'x'));
        VERIFY_CONTAINS(thrownBy([&] { const Library library(folder.path()); }), "not a database");
        QCOMPARE(contentsOf(file), QByteArray(5000, 'x'));
    }

    void aKnownRecordingIsRelinkedAndNotAddedAgain() {
        const QTemporaryDir folder;
        Library library(folder.path());
        const StudyId study = library.studies().add({.path = "/old", .fingerprint = "a"});
        QCOMPARE(library.studies().add({.path = "/new", .fingerprint = "a"}), study);
        QCOMPARE(library.studies().get(study).recording.path, "/new");
        QCOMPARE_NE(library.studies().add({.path = "/new", .fingerprint = "b"}), study);
        QCOMPARE(library.studies().worklist().size(), 2);
    }

    void aRunIsStoredInChunksAndKeptWhenAnotherModelRuns() {
        const QTemporaryDir folder;
        Library library(folder.path());
        const StudyId study = library.studies().add({.fingerprint = "a"});
        Runs runs = library.runs();
        const RunId run = runs.begin(study, modelCalled("one"), "fp32");
        runs.append(run, std::vector{scored({0, 4}, 0.25F), {.frames = {5, 5}, .status = PictureStatus::Unreadable}});
        runs.append(run, std::vector<ScoredPicture>{{.frames = {6, 6}, .status = PictureStatus::NoField}});
        VERIFY_CONTAINS(thrownBy([&] { runs.append(run, std::vector{scored({9, 9}, 1)}); }), "Another program");

        const ScoreTrack track = runs.track(study);
        QCOMPARE(track.frameCount(), 7);
        QCOMPARE(track.at(3)->suspicion, 0.75F);
        QCOMPARE(track.at(3)->colour, 0xff102030);
        QCOMPARE(track.at(5)->status, PictureStatus::Unreadable);
        QCOMPARE(track.at(7), nullptr);
        QCOMPARE(runs.track(study, "one", 6).pictures.size(), 1);

        QCOMPARE_NE(runs.begin(study, modelCalled("two"), "fp32"), run);
        QCOMPARE(runs.track(study, "one", 6).model.hash, "two");
        QCOMPARE(runs.get(runs.begin(study, modelCalled("one"), "fp32")).nextFrame, 7);
    }

    void itsThreadWorksInOrderReportsFailuresAndFinishesBeforeItEnds() {
        const QTemporaryDir folder;
        {
            LibraryThread thread(folder.path());
            const QSignalSpy failures(&thread, &LibraryThread::failed);
            thread.post([](Library& library) { library.studies().get(42); });
            QTRY_COMPARE(failures.count(), 1);
            for (int i = 0; i < 20; ++i) {
                thread.post([i](Library& library) { library.setSetting("last", i); });
            }
        }
        QCOMPARE(Library(folder.path()).setting("last").toInt(), 19);
    }
};

const Registered<LibraryTest> libraryTest;

} // namespace enteron::test

#include "library_test.moc"
