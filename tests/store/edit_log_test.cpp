#include "store/library.h"
#include "tests/support/clips.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <random>

namespace enteron::test {
namespace {

Finding findingAt(int frame) {
    return {.id = newId(),
            .term = "ulcer",
            .frames = {frame, frame + 3},
            .keyFrame = frame,
            .firstFileTime = frame / 29.97};
}

/// Makes one random change, and returns the key image that it may need.
KeyImage changeAtRandom(Reading& reading, std::mt19937& random) {
    const int frame = static_cast<int>(random() % 1000);
    const QString text = QString("'); DROP TABLE finding; -- <b>\"ü\" 漢\n%1").arg(random());
    Finding* some = reading.findings.empty() ? nullptr : &reading.findings[random() % reading.findings.size()];
    switch (random() % (some != nullptr ? 6 : 3)) {
    case 0:
        reading.findings.push_back(findingAt(frame));
        break;
    case 1: {
        const Finding finding = findingAt(frame);
        reading.decide({.id = newId(),
                        .modelHash = text,
                        .frames = finding.frames,
                        .verdict = Verdict::Accepted,
                        .findingId = finding.id},
                       finding);
        break;
    }
    case 2:
        reading.details = {
            .patient = {text, "7", QDate(1960, 2, 29).addDays(frame)},
            .clock = {.captureRate = 1 + frame / 7.0, .statedRepeats = 5, .readings = {{frame, 0.5 * frame}}},
            .conclusion = text};
        break;
    case 3:
        some->note = text;
        some->grade = "P1";
        break;
    case 4:
        some->marks.push_back({some->keyFrame, {frame / 3001.0, 0.1, 0.2, 1 / 3.0}, MarkShape::Arrow});
        break;
    default:
        reading.removeFinding(QString(some->id));
    }
    return {frame, numberedPicture(frame)};
}

Reading sortedById(Reading reading) {
    std::ranges::sort(reading.findings, {}, &Finding::id);
    std::ranges::sort(reading.decisions, {}, &Decision::id);
    return reading;
}

} // namespace

class EditLogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsUndoRedoAndRestartsMatchAHistory() {
        const QTemporaryDir folder;
        auto library = std::make_unique<Library>(folder.path());
        const StudyId study = library->studies().add({.fingerprint = "a"});
        const StudyId bystander = library->studies().add({.fingerprint = "b"});
        std::vector<Reading> history(1);
        std::size_t now = 0;
        std::mt19937 random(1);
        for (int step = 0; step < 300; ++step) {
            const auto choice = random() % 10;
            if (choice < 4) {
                Reading next = history[now];
                const KeyImage image = changeAtRandom(next, random);
                library->edits().edit(study, [&](Reading& reading) { reading = next; }, image);
                history.resize(++now);
                history.push_back(next);
            } else if (choice < 7) {
                library->edits().undo(study);
                now -= now > 0 ? 1 : 0;
            } else if (choice < 9) {
                library->edits().redo(study);
                now += now + 1 < history.size() ? 1 : 0;
            } else {
                library.reset();
                library = std::make_unique<Library>(folder.path());
            }
            const ReadingState state = library->edits().state(study);
            QCOMPARE(sortedById(state.reading), sortedById(history[now]));
            QCOMPARE(state.canUndo, now > 0);
            QCOMPARE(state.canRedo, now + 1 < history.size());
            for (const Finding& finding : state.reading.findings) {
                QCOMPARE(numberIn(library->readings().keyImage(study, finding.keyFrame)), finding.keyFrame);
            }
        }
        QCOMPARE(library->readings().load(bystander), Reading());
    }

    void anEditThatFailsOrChangesNothingLeavesNoTrace() {
        const QTemporaryDir folder;
        Library library(folder.path());
        const StudyId study = library.studies().add({.fingerprint = "a"});
        const auto withoutItsPicture = [](Reading& reading) {
            reading.details.conclusion = "half";
            reading.findings.push_back(findingAt(1));
        };
        VERIFY_CONTAINS(thrownBy([&] { library.edits().edit(study, withoutItsPicture); }), "constraint");
        library.edits().edit(study, [](Reading&) {});
        QCOMPARE(library.edits().state(study).reading, Reading());
        QVERIFY(!library.edits().state(study).canUndo);
    }
};

const Registered<EditLogTest> editLogTest;

} // namespace enteron::test

#include "edit_log_test.moc"
