#include "tests/support/clips.h"
#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/worklist/worklist_model.h"

#include <QHeaderView>
#include <QTableView>
#include <QTemporaryDir>

namespace enteron::test {
namespace {

QStringList column(Desk& desk, int number) {
    const QAbstractItemModel* model = desk.find<QTableView>("worklistTable")->model();
    QStringList cells;
    for (int row = 0; row < model->rowCount(); ++row) {
        cells << model->index(row, number).data().toString();
    }
    return cells;
}

} // namespace

class WorklistTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twentyStudiesAreAnalysedSearchedSortedAndDeleted() {
        const QTemporaryDir folder;
        QStringList clips;
        for (int i = 1; i <= 20; ++i) {
            clips << folder.filePath(QString("clip %1.avi").arg(i));
            writeNumberedClip(clips.last(), i + 1, "-c:v mpeg4");
        }
        Desk desk(folder.filePath("library"), clips);
        Desk::waitUntil([&] { return column(desk, WorklistModel::Status) == QStringList(20, "Ready"); });
        Desk::press(Qt::Key_F);
        desk.identifyPatient();
        desk.find<QComboBox>("stage")->setCurrentText("In reading");
        Desk::waitUntil([&] { return column(desk, WorklistModel::PatientName) == QStringList{"Test, Jürgen"}; });
        desk.find<QComboBox>("stage")->setCurrentIndex(0);

        QHeaderView* header = desk.find<QTableView>("worklistTable")->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(WorklistModel::Frames) + 20, 8});
        QCOMPARE(column(desk, WorklistModel::Frames).mid(7, 3), QStringList({"9", "10", "11"}));
        Desk::press(Qt::Key_F, Qt::ControlModifier);
        Desk::type("JÜRGEN 29.02.1960");
        QCOMPARE(column(desk, WorklistModel::RecordingName), QStringList{"clip 1.avi"});
        Desk::press(Qt::Key_Return);

        const QString index = Library(folder.filePath("library")).indexFile(desk.study()->study().recording);
        QVERIFY(QFile::exists(index));
        Desk::press(Qt::Key_Delete, Qt::ControlModifier | Qt::ShiftModifier);
        desk.closeDialog(Qt::Key_Return);
        QVERIFY(desk.study() != nullptr);
        Desk::press(Qt::Key_Delete, Qt::ControlModifier | Qt::ShiftModifier);
        desk.closeDialog(Qt::Key_D, Qt::AltModifier);
        Desk::waitUntil([&] { return desk.window().workspace().worklist().size() == 19; });
        QVERIFY(desk.study() == nullptr && desk.textOf("patientBanner").isEmpty());
        QVERIFY(!QFile::exists(index) && QFile::exists(clips[0]));
        QCOMPARE(desk.messages(), "");
    }

    void aMovedRecordingIsRelinkedAndAnotherRefused() {
        const QTemporaryDir folder;
        const QString clip = folder.filePath("clip.avi");
        writeNumberedClip(clip, 20, "-c:v mpeg4");
        Desk(folder.filePath("library"), {clip}).waitForAnalysis();
        QVERIFY(QFile::rename(clip, folder.filePath("moved.avi")));
        writeNumberedClip(clip, 21, "-c:v mpeg4");

        Desk desk(folder.filePath("library"));
        Desk::waitUntil(
            [&] { return desk.study() != nullptr && desk.study()->recordingFailure().contains("replaced"); });
        Desk::press(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
        desk.answerDialog(clip);
        Desk::waitUntil([&] { return desk.messages().contains("is not the recording"); });
        Desk::press(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
        desk.answerDialog(folder.filePath("moved.avi"));
        desk.waitForFrame(0);
        QCOMPARE(desk.window().workspace().worklist().size(), 1);
    }
};

const Registered<WorklistTest> worklistTest;

} // namespace enteron::test

#include "worklist_test.moc"
