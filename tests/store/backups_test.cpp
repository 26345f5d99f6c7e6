#include "store/library.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace enteron::test {

class BackupsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    [[nodiscard]] Backups backups() const { return Backups(m_folder->path()); }
    [[nodiscard]] QString file() const { return m_folder->filePath(Library::databaseName); }
    [[nodiscard]] QString refusal() const {
        return thrownBy([this] { const Library library(m_folder->path()); });
    }

private Q_SLOTS:
    void init() {
        m_folder = std::make_unique<QTemporaryDir>();
        Library library(m_folder->path());
        library.backups().makeIfDue(library.database());
        QVERIFY(backups().list().empty());
        library.studies().addColonoscopy();
        library.backups().makeIfDue(library.database());
        library.studies().addColonoscopy();
    }

    void oneIsMadeADayAndTheNewestAreKept() {
        Library library(m_folder->path());
        backups().makeIfDue(library.database());
        QCOMPARE(backups().list().size(), 1);
        for (int day = 1; day <= 7; ++day) {
            QVERIFY(QFile::rename(backups().list().front().file,
                                  m_folder->filePath(QString("backups/2020010%1-120000.000_daily.sqlite").arg(day))));
            backups().makeIfDue(library.database());
        }
        QCOMPARE(backups().list().size(), Backups::mostKept);
        QCOMPARE(backups().list().back().time.date(), QDate(2020, 1, 4));
    }

    void aRestoreCanBeTakenBackAndReusesNoId() {
        const Backup backup = backups().list().front();
        QCOMPARE(backups().holding(1).size(), 1);
        QVERIFY(backups().holding(2).empty());
        {
            const Library open(m_folder->path());
            VERIFY_CONTAINS(thrownBy([&] { backups().restore(backup); }), "open in another");
        }
        backups().restore(backup);
        QCOMPARE(Library(m_folder->path()).studies().worklist().size(), 1);
        QCOMPARE(Library(m_folder->path()).studies().addColonoscopy(), 3);
        backups().restore(backups().list().front());
        QCOMPARE(Library(m_folder->path()).studies().worklist().front().study.id, 2);
    }

    void aLibraryWithADamagedPageIsRefusedUntouchedAndKeptAtARestore() {
        QByteArray damaged = contentsOf(file());
        writeBytes(file(), damaged.replace(qsizetype{20} * 4096, 4096, QByteArray(4096, 'x')));
        VERIFY_CONTAINS(refusal(), "is damaged");
        QVERIFY(contentsOf(file()) == damaged);
        backups().restore(backups().list().front());
        QCOMPARE(Library(m_folder->path()).studies().worklist().size(), 1);

        const Backup replaced = backups().list().front();
        QVERIFY(contentsOf(replaced.file) == damaged);
        VERIFY_CONTAINS(thrownBy([&] { backups().restore(replaced); }), "is damaged");
        QCOMPARE(refusal(), "");
    }

    void aLibraryThatHasGoneIsNotStartedAnew() {
        QVERIFY(QFile::remove(file()));
        VERIFY_CONTAINS(refusal(), "missing or empty");
        backups().restore(backups().list().front());
        QCOMPARE(Library(m_folder->path()).studies().worklist().size(), 1);
    }

    void aMigrationThatFailsChangesNothingAndWasBackedUp() {
        const QTemporaryDir scripts;
        for (const QString& name : QDir(shippedMigrations).entryList()) {
            writeBytes(scripts.filePath(name), "");
        }
        writeBytes(scripts.filePath("999.sql"), "DELETE FROM study;\nSELECT nonsense;\n");
        VERIFY_CONTAINS(thrownBy([&] { const Library library(m_folder->path(), scripts.path()); }), "nonsense");
        QCOMPARE(Library(m_folder->path()).studies().worklist().size(), 2);
        QCOMPARE(backups().holding(2).at(0).occasion, Backup::Occasion::BeforeUpgrade);
    }

    void aLibraryThatHasBeenOnAShareUsesNoWal() {
        for (const char* type : {"nfs", "nfs4", "cifs", "smb3", "fuse.sshfs", "9p", "lustre", ""}) {
            QVERIFY(!isLocalFileSystem(type));
        }
        QVERIFY(isLocalFileSystem("ext4"));
        Library(m_folder->path()).setSetting("on_share", true);
        Library first(m_folder->path());
        Library(m_folder->path()).studies().addColonoscopy();
        QCOMPARE(first.database().value("PRAGMA journal_mode"), "delete");
        QCOMPARE(first.studies().worklist().size(), 3);
    }

    void whatAKilledTransferLeftIsRemoved() {
        QStringList files;
        {
            Library library(m_folder->path());
            files = {writeBytes(m_folder->filePath("cache/scratch-a/1"), "x"),
                     writeBytes(library.retrievedFolder("1.2") + "/1", "x"),
                     writeBytes(library.retrievedFolder("1.3") + "/1", "x"),
                     writeBytes(library.retrievedFolder("1.4") + "/1", "x")};
            runProgram("touch", {"-d", "8 days ago", library.retrievedFolder("1.2"), library.retrievedFolder("1.3")});
            library.studies().add({.path = files[2], .fingerprint = "a"});
            const Library second(m_folder->path());
            QVERIFY(QFile::exists(files[0]) && QFile::exists(files[1]));
        }
        const Library library(m_folder->path());
        QVERIFY(!QFile::exists(files[0]) && !QFile::exists(files[1]) && QFile::exists(files[2]) &&
                QFile::exists(files[3]));
    }
};

const Registered<BackupsTest> backupsTest;

} // namespace enteron::test

#include "backups_test.moc"
