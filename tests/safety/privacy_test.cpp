#include "tests/app/program.h"
#include "tests/support/checkers.h"
#include "tests/support/desk.h"
#include "tests/support/prepared.h"
#include "tests/support/suite.h"

#include <QAbstractItemView>
#include <QTextDocumentFragment>

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <random>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>

namespace enteron::test {
namespace {

/// From now on the kernel kills this process, or any child, that makes a socket other than a local one.
void forbidNetwork() {
    std::array<sock_filter, 6> rules{{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_socket, 0, 3),
                                      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)),
                                      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, AF_UNIX, 1, 0),
                                      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS),
                                      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
    const sock_fprog program{rules.size(), rules.data()};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
}

QStringList filesNaming(const QString& folder, const QByteArray& text) {
    QStringList files = filesIn(folder);
    files.removeIf([&](const QString& file) { return !contentsOf(file).contains(text); });
    return files;
}

} // namespace

class PrivacyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWholeReadingOpensNoConnectionAndLeavesNoNameOutside() {
        const QTemporaryDir folder;
        const QTemporaryDir home;
        const Finished reading =
            runProgram("env",
                       {"QT_QPA_PLATFORM=offscreen", "HOME=" + home.path(), "TMPDIR=" + home.path(),
                        builtProgram("ui_test"), "WholeReadingTest", "byKeyboardAloneFromImportToSignedPdf"},
                       {}, forbidNetwork);
        QVERIFY2(reading.exitCode == 0, qPrintable(reading.output));
        QVERIFY(!(reading.output + reading.errors).contains("TEST-001"));
        QCOMPARE(filesNaming(home.path(), "TEST-001"), QStringList());

        // The same rules do stop a program that connects.
        enteron({"pacs", "setup", "--host", "127.0.0.1", "--port", QString::number(freePort()), "--title", "NONE",
                 "--library", folder.path()});
        const QStringList echo{"pacs", "echo", "--library", folder.path()};
        QCOMPARE(enteron(echo).exitCode, 1);
        QCOMPARE(runProgram(builtProgram("enteron"), echo, {}, forbidNetwork).exitCode, -1);
    }

    void onlyItsOwnerCanReadALibraryEvenInAnOpenFolder() {
        const QTemporaryDir folder;
        const QString library = folder.filePath("shared");
        writeBytes(library + "/unrelated", "");
        const mode_t mask = umask(0);
        prepareLibrary(library, 1);
        Library open(library);
        importPracticeStudy(open);
        open.backups().make(open.database(), Backup::Occasion::Requested);
        umask(mask);
        const QFileInfoList entries = QDir(library).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot);
        QCOMPARE_GT(entries.size(), 5);
        for (const QFileInfo& entry : entries) {
            QVERIFY2(entry.fileName() == "unrelated" ||
                         !entry.permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther | QFile::ExeOther),
                     qPrintable(entry.fileName()));
        }
    }

    void aDeletedPatientIsOnlyInTheBackupsThatAreNamed() {
        const QTemporaryDir folder;
        prepareLibrary(folder.path(), 3);
        Desk desk(folder.path());
        desk.waitForAnalysis();
        Desk::waitUntil([&] { return !Backups(folder.path()).list().empty(); });
        const Backup backup = Backups(folder.path()).list().front();
        Desk::press(Qt::Key_Delete, Qt::ControlModifier | Qt::ShiftModifier);
        desk.closeDialog(Qt::Key_D, Qt::AltModifier);
        Desk::waitUntil([&] { return !desk.messages().isEmpty(); });
        VERIFY_CONTAINS(desk.messages(), "still hold it: " + displayTime(backup.time));
        for (const QByteArray& trace :
             {QByteArray("Quimby"), QByteArray("ZQ-4711"), QByteArray("IDAT"), practiceVideo().toUtf8()}) {
            QCOMPARE(filesNaming(folder.path(), trace), QStringList{backup.file});
        }
        QCOMPARE(filesIn(folder.filePath("cache")), QStringList());
    }

    void amongManyPatientsADeletedOneLeavesNoTrace() {
        // Rows move between pages as others grow and go, and may leave copies behind.
        const QTemporaryDir folder;
        Library library(folder.path());
        library.database().run("PRAGMA synchronous = OFF");
        std::mt19937 random(1);
        const auto nameOf = [](StudyId study) { return QString("Name%1x").arg(study); };
        std::vector<StudyId> studies(300);
        std::ranges::generate(studies, [&] { return library.studies().addColonoscopy(); });
        for (int edit = 0; edit < 1500; ++edit) {
            const StudyId study = studies[random() % studies.size()];
            library.edits().edit(study, [&](Reading& reading) {
                reading.details.patient.name = nameOf(study).repeated(1 + static_cast<int>(random() % 4));
                reading.details.conclusion = nameOf(study).repeated(static_cast<int>(random() % 60));
            });
        }
        std::ranges::shuffle(studies, random);
        for (const StudyId study : std::span(studies).first(150)) {
            library.deleteStudy(study);
            QCOMPARE(filesNaming(folder.path(), nameOf(study).toUtf8()), QStringList());
        }
    }

    void markupShowsAsTypedInEveryLabelAndToolTip() {
        const QString markup = "<b>x</b><img src=y>";
        const QTemporaryDir folder;
        const QString video = writeBytes(folder.filePath("<i>clip.mp4"), contentsOf(practiceVideo()));
        Desk desk(folder.filePath("library"), {video}, markup);
        desk.waitForAnalysis();
        Desk::press(Qt::Key_F);
        desk.study()->edit([&](Reading& reading) {
            reading.details = {.patient = {markup, markup, {1960, 2, 29}},
                               .accession = markup,
                               .device = markup,
                               .indication = markup,
                               .conclusion = markup};
            reading.findings.at(0).note = markup;
        });
        desk.settle();
        Q_EMIT desk.window().workspace().problem(markup);

        int seen = 0;
        const auto check = [&](const QString& text, bool isRich) {
            const QString shown = isRich ? QTextDocumentFragment::fromHtml(text).toPlainText() : text;
            QVERIFY2(!isRich || !(text.contains(markup) || text.contains("<i>clip")), qPrintable(text));
            seen += shown.contains(markup) ? 1 : 0;
        };
        const auto checkAll = [&] {
            for (const QWidget* widget : QApplication::allWidgets()) {
                check(widget->toolTip(), true);
                if (const auto* label = qobject_cast<const QLabel*>(widget)) {
                    check(label->text(), label->textFormat() != Qt::PlainText);
                } else if (const auto* view = qobject_cast<const QAbstractItemView*>(widget);
                           view != nullptr && view->model() != nullptr) {
                    for (QModelIndex cell = view->model()->index(0, 0); cell.isValid();
                         cell = cell.siblingAtColumn(cell.column() + 1)) {
                        check(cell.data(Qt::ToolTipRole).toString(), true);
                    }
                }
            }
        };
        for (const Qt::Key page : {Qt::Key_1, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_6, Qt::Key_2}) {
            Desk::press(page, Qt::ControlModifier);
            QTest::qWait(50);
            checkAll();
        }
        for (const Qt::Key key : {Qt::Key_Delete, Qt::Key_H, Qt::Key_X, Qt::Key_R}) {
            Desk::press(key, Qt::ControlModifier | Qt::ShiftModifier);
            Desk::dialog();
            checkAll();
            desk.closeDialog(Qt::Key_Escape);
        }
        QCOMPARE_GT(seen, 20);
        desk.save(Qt::Key_E, Qt::ControlModifier, folder.filePath("report.pdf"));
        QCOMPARE_GE(pdfPages(folder.filePath("report.pdf")).join(u' ').count(markup), 7);
    }
};

const Registered<PrivacyTest> privacyTest;

} // namespace enteron::test

#include "privacy_test.moc"
