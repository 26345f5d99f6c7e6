#include "tests/app/program.h"
#include "tests/support/prepared.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>
#include <QProcess>

#include <random>

namespace enteron::test {

/// 50 kills of each kind in `./dev check-full`. A run that ends before its kill does not count.
class KillTest : public QObject {
    Q_OBJECT

    const int m_kills = rounds(3, 50);
    std::mt19937 m_random{1};

    /// At a random moment from `earliest` to `latest` milliseconds. False if it had ended by then.
    bool kill(QProcess& process, qint64 earliest, qint64 latest) {
        process.waitForFinished(
            static_cast<int>(std::uniform_int_distribution(earliest, std::max(earliest, latest))(m_random)));
        process.kill();
        process.waitForFinished();
        return process.exitStatus() == QProcess::CrashExit;
    }

    static qint64 millisecondsOf(const QString& program, const QStringList& arguments) {
        QElapsedTimer clock;
        clock.start();
        QProcess::execute(builtProgram(program), arguments);
        return clock.elapsed();
    }

    /// What a program takes before it does any work.
    static qint64 startUp() { return millisecondsOf("enteron", {"--version"}) * 3 / 4; }

private Q_SLOTS:
    void everyEditThatTheWindowShowedSurvives() {
        const QTemporaryDir folder;
        prepareLibrary(folder.path(), 0);
        for (int round = 0; round < m_kills; ++round) {
            QProcess window;
            window.start(builtProgram("victim"), {"edit", folder.path()});
            QVERIFY(window.waitForReadyRead(180'000));
            QVERIFY(kill(window, 1, 300));
            const QByteArray output = window.readAllStandardOutput();

            QCOMPARE(integrityOf(folder.path()), "ok");
            Library library(folder.path());
            const Reading stored = library.readings().load(1);
            const QStringList shown = QString(output.left(output.lastIndexOf(' '))).simplified().split(u' ');
            for (const QString& id : shown) {
                QVERIFY2(stored.finding(id) != nullptr, qPrintable(id));
            }
            library.edits().edit(1, [](Reading& reading) { reading.findings.clear(); });
        }
    }

    void aResumedAnalysisEqualsAnUnbrokenOne() {
        const QTemporaryDir folder;
        const QString video = folder.filePath("long.mp4");
        ffmpeg({"-stream_loop", QString::number(rounds(3, 7)), "-i", practiceVideo(), "-c", "copy", video});
        const auto analysis = [&](const QString& name) {
            return QStringList{
                "analyze", video, "--library", folder.filePath(name), "--csv", folder.filePath(name + ".csv")};
        };
        const qint64 whole = millisecondsOf("enteron", analysis("unbroken"));
        const qint64 earliest = startUp();
        for (int kills = 0, library = 0; kills < m_kills; ++library) {
            const QString name = QString::number(library);
            for (bool wasKilled = true; wasKilled && kills < m_kills; kills += wasKilled ? 1 : 0) {
                QProcess process;
                process.start(builtProgram("enteron"), analysis(name));
                wasKilled = kill(process, earliest, whole * 2 / 3);
                QVERIFY(!QDir(folder.filePath(name)).exists(Library::databaseName) ||
                        integrityOf(folder.filePath(name)) == "ok");
            }
            QCOMPARE(enteron(analysis(name)).exitCode, 0);
            QVERIFY(contentsOf(folder.filePath(name + ".csv")) == contentsOf(folder.filePath("unbroken.csv")));
        }
    }

    void anExportIsWholeOrAbsent() {
        const QTemporaryDir folder;
        const QString library = folder.filePath("library");
        prepareLibrary(library, 12);
        const QStringList kinds{"--format=coco", "--format=pdf", "--format=dicom", "--format=bundle", "--research"};
        const auto exporting = [&](int kind, const QString& out) {
            return QStringList{"export", "1", kinds[kind], "--out", out, "--library", library};
        };
        const auto sizesIn = [](const QString& path) {
            QList<qint64> sizes;
            for (const QString& file : QFileInfo(path).isDir() ? filesIn(path) : QStringList{path}) {
                sizes << QFileInfo(file).size();
            }
            return sizes;
        };
        const qint64 earliest = startUp();
        std::map<int, qint64> durations;
        for (int kills = 0, round = 0; kills < m_kills; ++round) {
            const int kind = kills % static_cast<int>(kinds.size());
            const QString whole = folder.filePath(QString("whole-%1").arg(kind));
            if (!durations.contains(kind)) {
                durations[kind] = millisecondsOf("enteron", exporting(kind, whole));
            }
            const QString out = folder.filePath(QString::number(round));
            QProcess process;
            process.start(builtProgram("enteron"), exporting(kind, out));
            kills += kill(process, earliest, durations[kind]) ? 1 : 0;
            QCOMPARE(integrityOf(library), "ok");
            if (QFileInfo::exists(out)) {
                // Times and UIDs differ by a few bytes.
                QVERIFY(std::ranges::equal(sizesIn(out), sizesIn(whole),
                                           [](qint64 a, qint64 b) { return std::abs(a - b) < 64; }));
            }
        }
    }

    void aMigrationIsWholeOrAbsent() {
        const QTemporaryDir folder;
        prepareLibrary(folder.filePath("old"), 12);
        const Reading reading = Library(folder.filePath("old")).readings().load(1);
        const QString scripts = folder.filePath("scripts");
        for (const QFileInfo& script : QDir(shippedMigrations).entryInfoList()) {
            writeBytes(scripts + u'/' + script.fileName(), contentsOf(script.filePath()));
        }
        writeBytes(
            scripts + "/999_test.sql",
            "CREATE TABLE moved AS SELECT * FROM key_image;\n"
            "CREATE TABLE filler AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3000)"
            " SELECT randomblob(4000) FROM n;\n"
            "UPDATE study SET position = 77;\n");
        const QString library = folder.filePath("library");
        const auto freshCopy = [&] {
            QDir(library).removeRecursively();
            writeBytes(library + u'/' + Library::databaseName,
                       contentsOf(folder.filePath("old/") + Library::databaseName));
        };
        freshCopy();
        const qint64 whole = millisecondsOf("victim", {"migrate", library, scripts});
        const qint64 earliest = millisecondsOf("victim", {"migrate", library, scripts}) * 3 / 4;
        for (int kills = 0; kills < m_kills;) {
            freshCopy();
            QProcess process;
            process.start(builtProgram("victim"), {"migrate", library, scripts});
            kills += kill(process, std::min(earliest, whole / 2), whole) ? 1 : 0;

            QCOMPARE(integrityOf(library), "ok");
            {
                Database database(library + u'/' + Library::databaseName);
                const bool isMigrated =
                    database.value("PRAGMA user_version").toInt() == QDir(scripts).entryList(QDir::Files).size();
                QCOMPARE(database.value("SELECT 1 FROM sqlite_schema WHERE name = 'moved'").isValid(), isMigrated);
                QCOMPARE(database.value("SELECT position FROM study").toInt() == 77, isMigrated);
                QVERIFY(!isMigrated || Backups(library).holding(1).size() == 1);
            }
            QCOMPARE(Library(library, scripts).readings().load(1), reading);
        }
    }
};

const Registered<KillTest> killTest;

} // namespace enteron::test

#include "kill_test.moc"
