#include "store/library.h"
#include "tests/app/program.h"
#include "tests/support/desk.h"
#include "tests/support/prepared.h"
#include "tests/support/suite.h"

#include <QProcess>

#include <csignal>
#include <sys/fsuid.h>
#include <sys/resource.h>

namespace enteron::test {

class FaultTest : public QObject {
    Q_OBJECT

    static Finished analyse(const QTemporaryDir& folder, const QString& csv, const QStringList& more = {}) {
        return enteron(QStringList{"analyze", practiceVideo(), "--library", folder.filePath("library"), "--csv",
                                   folder.filePath(csv)} +
                       more);
    }

private Q_SLOTS:
    void anEditThatCannotBeStoredIsNotShown_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("cure");
        QTest::addColumn<QString>("cause");
        QTest::newRow("full") << "max_page_count = 1" << "max_page_count = 1000000" << "the disk is full";
        QTest::newRow("read-only") << "query_only = ON" << "query_only = OFF" << "read-only";
    }
    void anEditThatCannotBeStoredIsNotShown() {
        QFETCH(const QString, fault);
        QFETCH(const QString, cure);
        QFETCH(const QString, cause);
        const QTemporaryDir folder;
        prepareLibrary(folder.path(), 0);
        Desk desk(folder.path());
        desk.waitForAnalysis();
        const auto addFindingAfter = [&](const QString& pragma) {
            desk.window().workspace().store().post(
                [pragma](Library& library) { library.database().run("PRAGMA " + pragma); });
            Desk::press(Qt::Key_F);
            desk.settle();
        };
        addFindingAfter(fault);
        VERIFY_CONTAINS(desk.messages(), "The change was not saved");
        VERIFY_CONTAINS(desk.messages(), cause);
        QVERIFY(desk.reading().findings.empty());
        addFindingAfter(cure);
        QCOMPARE(desk.reading().findings.size(), 1);
        QCOMPARE(Library(folder.path()).readings().load(1), desk.reading());
    }

    void anExportThatDoesNotFitLeavesTheOldFile() {
        const QTemporaryDir folder;
        prepareLibrary(folder.filePath("library"), 5);
        const QString old = writeBytes(folder.filePath("out/old"), "earlier");
        const auto limitFiles = [] {
            constexpr rlimit limit{60'000, 60'000};
            setrlimit(RLIMIT_FSIZE, &limit);
            std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        };
        for (const auto& [format, out] : {std::pair("pdf", old), std::pair("bundle", old),
                                          std::pair("dicom", old + "2"), std::pair("coco", old + "2")}) {
            const Finished result =
                runProgram(builtProgram("enteron"),
                           {"export", "1", "--format", format, "--out", out, "--library", folder.filePath("library")},
                           {}, limitFiles);
            QVERIFY2(result.exitCode == 1, format);
            VERIFY_CONTAINS(result.errors, "cannot be written");
            QCOMPARE(filesIn(folder.filePath("out")), QStringList{old});
            QCOMPARE(contentsOf(old), "earlier");
        }
    }

    void aReadOnlyLibraryIsRefusedWithTheCause() {
        const QTemporaryDir folder;
        Library(folder.path()).studies().addColonoscopy();
        for (const QString& path : filesIn(folder.path()) + QStringList{folder.path()}) {
            QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther);
        }
        const int account = setfsuid(65534); // Permissions do not bind root.
        const QString message = thrownBy([&] { const Library library(folder.path()); });
        setfsuid(account);
        VERIFY_CONTAINS(message, "cannot be written: Permission denied");
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    void aRecordingThatGoesOrChangesMidReadLeavesNoWrongScore_data() {
        QTest::addColumn<bool>("changes");
        QTest::newRow("goes") << false;
        QTest::newRow("changes") << true;
    }
    void aRecordingThatGoesOrChangesMidReadLeavesNoWrongScore() {
        QFETCH(const bool, changes);
        const QTemporaryDir folder;
        const QString video = folder.filePath("clip.ts");
        const QString other = folder.filePath("other.ts");
        ffmpeg({"-stream_loop", "2", "-i", practiceVideo(), "-c", "copy", video});
        ffmpeg({"-i", video, "-vf", "hflip", "-preset", "ultrafast", other});
        const QByteArray original = contentsOf(video);
        const CapsuleModel model({});
        const auto suspicions = [&](const QString& name, const std::function<void(const AnalysisProgress&)>& report) {
            Library library(folder.filePath(name));
            analyseStudy(library, importRecordings(library, video).studies.front(), model, report, {});
            std::vector<float> values;
            std::ranges::transform(library.runs().track(1).pictures, std::back_inserter(values),
                                   &PictureSummary::suspicion);
            return values;
        };
        const auto interfere = [&](const AnalysisProgress& progress) {
            if (QFile file(video); progress.done > 0 && changes && file.open(QIODevice::ReadWrite)) {
                file.write(contentsOf(other));
            } else if (progress.done > 0) {
                file.remove();
            }
        };
        VERIFY_CONTAINS(thrownBy([&] { suspicions("broken", interfere); }), "changed or removed");
        writeBytes(video, original);
        const auto ignore = [](const AnalysisProgress&) {};
        QVERIFY(suspicions("broken", ignore) == suspicions("unbroken", ignore));
    }

    void aDamagedCacheIsMadeAgain() {
        const QTemporaryDir folder;
        QCOMPARE(analyse(folder, "first.csv").exitCode, 0);
        const QString index = filesIn(folder.filePath("library/cache")).at(0);
        QByteArray bytes = contentsOf(index);
        writeBytes(index, bytes.replace(100, 400, QByteArray(400, 'x')));
        QCOMPARE(analyse(folder, "second.csv").exitCode, 0);
        QVERIFY(contentsOf(folder.filePath("first.csv")) == contentsOf(folder.filePath("second.csv")));
        Desk desk(folder.filePath("library"), {practiceVideo()});
        desk.waitForAnalysis();
        desk.goToFrame(9);
        const auto source = openFrameSource(practiceVideo());
        source->index();
        QCOMPARE(desk.player().current().served.picture, source->openReader()->read(9));
    }

    void aDamagedModelIsNamed() {
        const QTemporaryDir folder;
        QByteArray bytes = contentsOf(modelFile({}, ModelKind::Capsule));
        const QString model = writeBytes(folder.filePath("model"), bytes.replace(bytes.size() / 2, 4, "oops"));
        const Finished result = analyse(folder, "out.csv", {"--model", model});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.errors, model + " cannot be read: it is cut short or damaged");
    }

    void theWindowAndThreeAnalysesShareALibrary() {
        const QTemporaryDir folder;
        const QString library = folder.filePath("library");
        const QString flipped = folder.filePath("flipped.mp4");
        ffmpeg({"-i", practiceVideo(), "-vf", "hflip", "-preset", "ultrafast", flipped});
        std::array<QProcess, 3> analyses;
        for (int i = 0; i < 3; ++i) {
            analyses.at(i).start(builtProgram("enteron"), {"analyze", i == 0 ? practiceVideo() : flipped, "--library",
                                                           library, "--csv", folder.filePath(QString::number(i))});
        }
        Desk desk(library, {practiceVideo()});
        desk.waitForFrame(0);
        int edits = 0;
        const auto isRunning = [](const QProcess& process) { return process.state() != QProcess::NotRunning; };
        while (edits < 3 || std::ranges::any_of(analyses, isRunning)) {
            desk.study()->edit(
                [text = QString::number(++edits)](Reading& reading) { reading.details.conclusion += text + u' '; });
            QTest::qWait(30);
        }
        desk.waitForAnalysis();
        desk.settle();
        for (QProcess& analysis : analyses) {
            QVERIFY2(analysis.exitCode() == 0, analysis.readAllStandardError());
        }
        QCOMPARE(desk.messages(), "");
        QCOMPARE(desk.reading().details.conclusion.count(u' '), edits);
        QVERIFY(contentsOf(folder.filePath("1")) == contentsOf(folder.filePath("2")));
        QCOMPARE(Library(library).studies().worklist().size(), 2);
        QCOMPARE(integrityOf(library), "ok");
    }
};

const Registered<FaultTest> faultTest;

} // namespace enteron::test

#include "fault_test.moc"
