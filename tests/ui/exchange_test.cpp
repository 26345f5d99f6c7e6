#include "media/still_image.h"
#include "tests/support/checkers.h"
#include "tests/support/clips.h"
#include "tests/support/desk.h"
#include "tests/support/suite.h"
#include "ui/exchange/mask_view.h"

#include <QElapsedTimer>
#include <QTableWidget>
#include <QTcpServer>
#include <QTreeWidget>

namespace enteron::test {
namespace {

constexpr auto controlShift = Qt::ControlModifier | Qt::ShiftModifier;

void setUpPacs(Desk& desk, int port) {
    Desk::press(Qt::Key_K, controlShift);
    Desk::dialog();
    for (const QString& text : {QString("127.0.0.1"), QString::number(port), QString("ORTHANC")}) {
        Desk::type(text);
        Desk::press(Qt::Key_Tab);
    }
    desk.closeDialog(Qt::Key_Return);
}

QJsonObject still(const QString& path, int picture, const QString& patient, const QString& study) {
    return {{"path", path},
            {"pictures", QJsonArray{filesBelow(practiceFolder()).at(picture)}},
            {"PatientID", patient},
            {"StudyInstanceUID", study},
            {"SeriesInstanceUID", study + ".1"}};
}

} // namespace

class ExchangeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCapsuleStudyComesFromThePacsAndItsReportGoesBack() {
        REQUIRE_ORTHANC();
        const QTemporaryDir folder;
        writeDicom({QJsonObject{{"path", folder.filePath("video")},
                                {"video", practiceVideo()},
                                {"NumberOfFrames", 2},
                                {"syntax", "1.2.840.10008.1.2.4.102"}}});
        const Orthanc orthanc;
        orthanc.receive(folder.path());
        Desk desk(folder.filePath("library"));
        setUpPacs(desk, orthanc.port());
        Desk::waitUntil([&] { return desk.textOf("notice") == "The PACS answers."; });
        Desk::press(Qt::Key_A, controlShift);
        desk.answerDialog("test", false);
        Desk::waitUntil([&] { return Desk::dialog()->findChild<QTableWidget*>()->rowCount() == 1; });
        desk.closeDialog(Qt::Key_R, Qt::AltModifier);
        desk.waitForAnalysis();
        QCOMPARE(desk.reading().details.patient.caption(), "Test, Jürgen · 29 Feb 1960 · TEST-001");
        QVERIFY(!desk.study()->canUndo());

        Desk::press(Qt::Key_S, controlShift);
        desk.closeDialog(Qt::Key_S, Qt::AltModifier);
        Desk::waitUntil([&] { return desk.textOf("notice").startsWith("Sent to the PACS"); });
        QCOMPARE(filesBelow(folder.filePath("library/retrieved")).size(), 1);
        Desk::press(Qt::Key_Delete, controlShift);
        desk.closeDialog(Qt::Key_D, Qt::AltModifier);
        Desk::waitUntil([&] { return filesBelow(folder.filePath("library/retrieved")).isEmpty(); });
    }

    void aSilentPacsDoesNotKeepTheWindowOpen() {
        const QTemporaryDir folder;
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        auto desk = std::make_unique<Desk>(folder.filePath("library"));
        QVERIFY(!silent.hasPendingConnections());
        setUpPacs(*desk, silent.serverPort());
        Desk::waitUntil([&] { return silent.hasPendingConnections(); });
        QElapsedTimer closing;
        closing.start();
        desk.reset();
        QCOMPARE_LT(closing.elapsed(), 20'000); // It would wait 30 s for an answer.
    }

    void twoPatientsStillsCannotBeJoined() {
        const QTemporaryDir folder;
        const QStringList files{folder.filePath("A1"), folder.filePath("A2"), folder.filePath("B1")};
        writeDicom({still(files[0], 0, "TEST-001", "1.1"), still(files[1], 9, "TEST-001", "1.1"),
                    still(files[2], 20, "TEST-002", "1.2")});
        Desk desk(folder.filePath("library"));
        Workspace& workspace = desk.window().workspace();
        workspace.importFiles(files);
        Desk::dialog();
        Desk::press(Qt::Key_End);
        Desk::press(Qt::Key_J, Qt::AltModifier);
        Desk::waitUntil([] { return Desk::dialog()->findChild<QTreeWidget*>()->topLevelItemCount() == 1; });
        desk.closeDialog(Qt::Key_Return);
        Desk::waitUntil([&] { return desk.messages().contains("cannot be in one examination"); });
        workspace.importFiles(files);
        desk.closeDialog(Qt::Key_Return);
        Desk::waitUntil([&] { return workspace.worklist().size() == 2; });
        QCOMPARE(workspace.worklist()[0].patient.id, "TEST-002");
        QCOMPARE(workspace.worklist()[1].stillCount, 2);
        QCOMPARE(workspace.worklist()[1].accession, "A-17");
    }

    void aMaskDrawnInThePreviewIsInTheResearchExport() {
        const QTemporaryDir folder;
        Desk desk(folder.filePath("library"), {practiceVideo()});
        desk.waitForAnalysis();
        desk.window().workspace().importFindings(writeBytes(folder.filePath("list.csv"), "first_frame,label\n5,ulcer"));
        Desk::waitUntil([&] { return !desk.reading().findings.empty(); });
        Desk::press(Qt::Key_X, controlShift);
        Desk::dialog();
        Desk::waitUntil([&] { return !desk.find<MaskView>()->pictureArea().isEmpty(); });
        desk.drag<MaskView>({0.6, 0.6}, {0.4, 0.4});
        Desk::press(Qt::Key_E, Qt::AltModifier);
        Desk::waitUntil([] { return Desk::dialog()->inherits("QFileDialog"); });
        desk.answerDialog(folder.filePath("released"));
        VERIFY_CONTAINS(desk.textOf("notice"), "Pictures written: 1.");
        const QImage picture(filesBelow(folder.filePath("released/images")).at(0));
        QCOMPARE(picture.pixel(picture.rect().center()), qRgb(0, 0, 0));
        QCOMPARE_GT(qRed(picture.pixel(picture.width() / 4, picture.height() / 2)), 30);

        desk.save(Qt::Key_N, controlShift, folder.filePath("study.enteron"));
        Desk other(folder.filePath("other"), {folder.filePath("study.enteron")});
        other.waitForAnalysis();
        QCOMPARE(other.reading(), desk.reading());
    }
};

const Registered<ExchangeTest> exchangeTest;

} // namespace enteron::test

#include "exchange_test.moc"
