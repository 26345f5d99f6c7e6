#include "tests/app/program.h"
#include "tests/support/clips.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace enteron::test {

class PolypCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void votesOnEachPolypAndNamesWhatItCannotUse() {
        writeBytes(m_folder.filePath("a.jpg"), contentsOf(practiceFolder() + "/synthetic_120.jpg"));
        writeBytes(m_folder.filePath("corrupt.jpg"), "x");
        ffmpeg({"-f", "lavfi", "-i", "color=black", "-frames:v", "1", m_folder.filePath("dark.png")});
        const QString list =
            writeBytes(m_folder.filePath("list.csv"), "Patient;Polyp;Path;box_x;box_y;box_w;box_h;other\r\n"
                                                      "x;1;a.jpg;100;100;150,5;150;\r\n"
                                                      "y;1;a.jpg;;;;\r\n"
                                                      "x;1;a.jpg;;;;\r\n"
                                                      "x;1;corrupt.jpg\r\n"
                                                      "x;=2;absent.jpg\r\n"
                                                      "x;=2;dark.png\r\n"
                                                      "x;=2;a.jpg;900;900;50;50\r\n");
        const Finished result = enteron({"polyps", list, "--csv", m_folder.filePath("votes.csv")});
        QCOMPARE(result.exitCode, 3);
        for (const char* part : {"corrupt.jpg is damaged", "absent.jpg cannot be read",
                                 "dark.png does not vote: it is too dark", "lies outside"}) {
            VERIFY_CONTAINS(result.errors, part);
        }
        const QList<QByteArrayList> rows = rowsOf(m_folder.filePath("votes.csv"));
        QCOMPARE(rows[0].join(','), "patient,polyp,images,p_premalignant,call");
        QCOMPARE(rows[1].first(3).join(','), "x,1,2");
        QCOMPARE(rows[2].first(3).join(','), "y,1,1");
        QCOMPARE_NE(rows[2][4], "benign");
        QCOMPARE(rows[3].join(','), "x,'=2,0,,uncertain");
    }

    void crossValidatesTrainsAndResumes() {
        QByteArray list = "path,polyp,label,mode,box_x,box_y,box_w,box_h\n";
        for (int i = 0; i < 12; ++i) {
            list += QString("%1/synthetic_%2.jpg,p%2,%3,WL,50,50,%4,200\n")
                        .arg(practiceFolder())
                        .arg(20 * i)
                        .arg(i % 2 == 0 ? "adenoma" : "hyperplastic")
                        .arg(i % 2 == 0 ? 200 : 90)
                        .toUtf8();
        }
        const QString labels = writeBytes(m_folder.filePath("labels.csv"), list);
        const QString model = m_folder.filePath("own.safetensors");
        const QStringList train{"train",  labels,   "--out",   model, "--encoder", "dcaps",
                                "--size", "64x128", "--folds", "3",   "--steps",   "2"};
        const Finished first = enteron(train);
        QCOMPARE(first.exitCode, 0);
        const QJsonDocument figures = QJsonDocument::fromJson(first.output.toUtf8());
        QCOMPARE(figures["by_polyp"]["WL"]["cases"], 12);
        QCOMPARE(figures["by_polyp"]["NBI-near"], "no data");
        QCOMPARE(figures["boxed_by_polyp"]["area_auc"][0], 1);
        QCOMPARE(rowsOf(model + ".work/curves.csv").size(), 1 + 4 * 2);

        const Finished again = enteron(train);
        QCOMPARE(again.output, first.output);
        QVERIFY(!again.errors.contains("step"));
        VERIFY_CONTAINS(enteron({"evaluate", labels, "--model", model}).errors, "trained on 12 of these images");
        QCOMPARE(enteron({"polyps", labels, "--model", model}).output.count(u'\n'), 13);
        VERIFY_CONTAINS(enteron({"analyze", practiceFolder(), "--model", model, "--library", m_folder.path()}).errors,
                        "it is a polyp model");
    }

    void realImagesAlmostAllVote() {
        REQUIRE_SHARED_DATA();
        const Finished result = enteron({"polyps", sharedFile("data/polyps/labels.csv")});
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(result.output.count(u'\n'), 1 + 958 + 76);
        QCOMPARE_LE(result.errors.count("does not vote"), 10);
    }
};

const Registered<PolypCommandsTest> polypCommandsTest;

} // namespace enteron::test

#include "polyp_commands_test.moc"
