#include "tests/app/program.h"
#include "tests/support/clips.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonValue>
#include <QTemporaryDir>

namespace enteron::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_clip = m_folder.filePath("clip.mkv");

    [[nodiscard]] Finished inLibrary(const QString& name, const QStringList& arguments) const {
        return enteron(arguments + QStringList{"--library", m_folder.filePath(name)});
    }

private Q_SLOTS:
    void int8CostsNoFindingsWithOrWithoutVnni() {
        REQUIRE_SHARED_DATA();
        const auto figuresWith = [](const QString& instructions, const QString& precision) {
            const Finished finished = runProgram("env", {"ONEDNN_MAX_CPU_ISA=" + instructions,
                                                         QCoreApplication::applicationDirPath() + "/enteron",
                                                         "evaluate", sharedFile("data/capsule"), "--split", "val",
                                                         "--device", "cpu", "--precision", precision});
            return QJsonDocument::fromJson(finished.output.toUtf8());
        };
        const QJsonDocument exact = figuresWith("ALL", "fp32");
        for (const char* instructions : {"ALL", "AVX2"}) {
            const QJsonDocument reduced = figuresWith(instructions, "auto");
            QCOMPARE(reduced["precision"], "int8");
            for (const char* figure : {"abnormal_auc", "sensitivity"}) {
                QCOMPARE_GE(reduced[figure].toDouble(), exact[figure].toDouble() - 0.005);
            }
        }
    }

    void aRecordingIsEvaluatedAgainstItsFrameLabels() {
        const QTemporaryDir folder;
        const QString list = writeBytes(folder.filePath("frames.csv"), "frame,label\n0,normal\n5,ulcer\n6,ulcer\n");
        const Finished finished = enteron({"evaluate", list, "--recording", practiceVideo()});
        QCOMPARE(QJsonDocument::fromJson(finished.output.toUtf8())["shortlist"]["lesion_runs"], 1);
    }

    void thePapersExperimentsRunWithOneCommand() {
        const QTemporaryDir folder;
        QByteArray list = "path,label,group,split\n";
        const QFileInfoList pictures = QDir(practiceFolder()).entryInfoList(QDir::Files);
        for (int i = 0; i < 36; ++i) {
            const QString split = QStringList{"val", "test"}.value(i / 6, "train");
            list += QString("%1,%2,%3,%4\n")
                        .arg(pictures.at(i).filePath(), QStringList{"normal", "ulcer", "angioectasia"}[i % 3],
                             QString::number(i), split)
                        .toUtf8();
        }
        const QStringList command{"experiments", writeBytes(folder.filePath("labels.csv"), list),
                                  "--out",       folder.path(),
                                  "--size",      "64",
                                  "--epochs",    "2",
                                  "--only",      "P+C"};
        VERIFY_CONTAINS(enteron(command).errors, "are needed");
        const Finished finished = enteron(command + QStringList{"--frames", "30", "--learning-rate", "1e-4"});
        QVERIFY2(finished.exitCode == 0, qPrintable(finished.errors));
        const QJsonValue figures = QJsonDocument::fromJson(finished.output.toUtf8())["P+C"];
        QCOMPARE(figures["test"]["frames"], 3);
        QVERIFY(figures["whole_test"]["classes"]["vascular"]["specificity"].isDouble() &&
                figures["task_accuracy"]["contrast"].isDouble());
        QCOMPARE(rowsOf(folder.filePath("P+C.csv")).size(), 7);
        for (const char* name : {"curves.png", "maps.png", "neighbours.png"}) {
            QVERIFY(!QImage(folder.filePath(name)).isNull());
        }
    }
    void initTestCase() { writeNumberedClip(m_clip, 60, "-c:v libx264 -g 12"); }

    void analyzeThenExport() {
        const QString csv = m_folder.filePath("scores.csv");
        const Finished first = inLibrary("a", {"analyze", m_clip, "--csv", csv});
        QCOMPARE(first.exitCode, 0);
        QCOMPARE(first.output, "1\n");
        const QList<QByteArrayList> rows = rowsOf(csv);
        QCOMPARE(rows.size(), 61);
        QCOMPARE(rows[0].size(), 13);
        QCOMPARE(rows[0].first(5).join(','), "frame,file,time_s,p_normal,p_angioectasia");
        QCOMPARE(rows[60].first(3).join(','), "59,,");
        double sum = 0;
        for (const QByteArray& cell : rows[60].sliced(3)) {
            sum += cell.toDouble();
        }
        QCOMPARE_LT(std::abs(sum - 1), 1e-5);

        QCOMPARE(inLibrary("a", {"analyze", m_clip, "--csv", csv, "--capture-rate", "2", "--precision", "fp32"}).output,
                 "1\n");
        QCOMPARE(rowsOf(csv)[60][2], "29.500");

        for (const char* format : {"pdf", "csv", "json"}) {
            QCOMPARE(inLibrary("a", {"export", "1", "--format", format, "--out", m_folder.filePath("out.") + format})
                         .exitCode,
                     0);
        }
        VERIFY_CONTAINS(pdfPages(m_folder.filePath("out.pdf")).join(u' '), "scored 60 of 60 frames");
        QCOMPARE(rowsOf(m_folder.filePath("out.csv"))[0].first(4).join(','), "first_frame,last_frame,label,note");
        QCOMPARE(QJsonDocument::fromJson(contentsOf(m_folder.filePath("out.json")))["recording"]["frames"], 60);
        VERIFY_CONTAINS(inLibrary("a", {"export", "7", "--format", "pdf", "--out", csv}).errors, "no study 7");
    }

    void inputThatIsOnlyPartlyReadGivesExitCode3() {
        const QString cut = writeBytes(m_folder.filePath("cut.mkv"), contentsOf(m_clip));
        cutShort(cut, 0.6);
        const Finished video = inLibrary("b", {"analyze", cut});
        QCOMPARE(video.exitCode, 3);
        VERIFY_CONTAINS(video.errors, "cut short");

        writeBytes(m_folder.filePath("images/f_2.png"), "damaged");
        QVERIFY(numberedPicture(1).save(m_folder.filePath("images/f_10.png")));
        const Finished images =
            inLibrary("b", {"analyze", m_folder.filePath("images"), "--csv", m_folder.filePath("images.csv")});
        QCOMPARE(images.exitCode, 3);
        VERIFY_CONTAINS(images.errors, "f_2.png");
        const QList<QByteArrayList> rows = rowsOf(m_folder.filePath("images.csv"));
        QCOMPARE(rows[1].join(','), "0,f_2.png,,,,,,,,,,,");
        QCOMPARE_GT(rows[2][3].toDouble(), 0);

        QCOMPARE(inLibrary("b", {"export", "1", "2", "--format", "json", "--out", m_folder.filePath("both")}).exitCode,
                 0);
        QCOMPARE(QJsonDocument::fromJson(contentsOf(m_folder.filePath("both/study-1.json")))["recording"]["incomplete"],
                 true);
    }

    void framesWritesTheFramesThatAreNamed() {
        const QDir out(m_folder.filePath("frames"));
        QCOMPARE(enteron({"frames", m_clip, "--at", "59,0,017,4", "--out", out.path()}).exitCode, 0);
        for (const int frame : {0, 4, 17, 59}) {
            QCOMPARE(numberIn(QImage(out.filePath("%1.png").arg(frame))), frame);
        }
        const Finished beyond = enteron({"frames", m_clip, "--at", "60", "--out", out.path()});
        QCOMPARE(beyond.exitCode, 1);
        VERIFY_CONTAINS(beyond.errors, "from 0 to 59");
    }

    void failuresAndWrongUsageHaveTheirExitCodes() {
        const Finished missing = inLibrary("c", {"analyze", m_folder.filePath("absent.mp4")});
        QCOMPARE(missing.exitCode, 1);
        QCOMPARE(missing.output, "");
        VERIFY_CONTAINS(missing.errors, "absent.mp4 does not exist");
        VERIFY_CONTAINS(inLibrary("c", {"analyze", m_clip, "--model", m_clip}).errors, "not a safetensors file");
        QCOMPARE(inLibrary("c", {"analyze", m_clip, "--csv", m_clip}).exitCode, 1);
        VERIFY_CONTAINS(enteron({}).errors, "no display");
        for (const QStringList& wrong : QList<QStringList>{{"analyze"},
                                                           {"analyze", m_clip, "--capture-rate", "0"},
                                                           {"analyze", m_clip, "--capture-rate", "nan"},
                                                           {"--library", m_folder.path(), "analyze", m_clip},
                                                           {"frames", m_clip, "--at", "-1", "--out", m_folder.path()},
                                                           {"export", "1", "--format", "doc", "--out", "x"}}) {
            QCOMPARE(enteron(wrong).exitCode, 2);
        }
    }

    void aTrainedModelIsEvaluatedAndUsed() {
        QByteArray list = "path,label,group,split\n";
        for (int i = 0; i < 24; ++i) {
            const QString split = QStringList{"train", "val", "test"}[i / 8];
            list += QString("%1/synthetic_%2.jpg,%3,g%2,%4\n")
                        .arg(practiceFolder())
                        .arg(10 * i)
                        .arg(i % 2 == 0 ? "normal" : "polyp", split)
                        .toUtf8();
        }
        const QString labels = writeBytes(m_folder.filePath("labels.csv"), list);
        const QString model = m_folder.filePath("models/own.safetensors");
        const Finished training =
            enteron({"train", labels, "--out", model, "--epochs", "2", "--batch", "4", "--size", "64"});
        QCOMPARE(training.exitCode, 0);
        VERIFY_CONTAINS(training.errors, "Epoch 2, step 4 of 4");
        QVERIFY(!contentsOf(model).contains(practiceFolder().toUtf8()));

        const Finished evaluation = enteron({"evaluate", labels, "--model", model});
        QCOMPARE(QJsonDocument::fromJson(evaluation.output.toUtf8())["classes"]["polyp"]["frames"], 4);
        QCOMPARE(inLibrary("d", {"analyze", m_clip, "--model", model, "--csv", m_folder.filePath("own.csv")}).exitCode,
                 0);
        QCOMPARE(rowsOf(m_folder.filePath("own.csv"))[0].sliced(3).join(','), "p_normal,p_polyp");
    }

    void theShippedModelMeetsItsFloor() {
        REQUIRE_SHARED_DATA();
        const QJsonDocument figures =
            QJsonDocument::fromJson(enteron({"evaluate", sharedFile("data/capsule")}).output.toUtf8());
        QCOMPARE(figures["frames"], 2102);
        QCOMPARE_GE(figures["abnormal_auc"].toDouble(), 0.85);
        QCOMPARE_LE(
            QFileInfo(QCoreApplication::applicationDirPath() + "/../share/enteron/models/capsule.safetensors").size(),
            25'000'000);
    }
};

const Registered<CommandLineTest> commandLineTest;

} // namespace enteron::test

#include "command_line_test.moc"
