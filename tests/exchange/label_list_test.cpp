#include "exchange/csv.h"
#include "exchange/label_list.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <random>
#include <set>

namespace enteron::test {

class LabelListTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    std::vector<LabelledFrame> read(const QByteArray& list) {
        return readLabelledImages(writeBytes(m_folder.filePath("list.csv"), list));
    }

private Q_SLOTS:
    void kvasirCapsuleWorksAsItIs() {
        const QTemporaryDir folder;
        for (const char* name : {"Blood - fresh/ab_1.jpg", "Erosion/ab_1.jpg", "normal_clean_mucosa/cd_7.jpg"}) {
            writeBytes(folder.filePath(QString("labelled_images/") + name), "x");
        }
        writeBytes(
            folder.filePath("metadata.csv"),
            "filename;video_id;frame_number;finding_category;finding_class;x1;y1;x2;y2;x3;y3;x4;y4\n"
            "ab_1.jpg;ab;1;Luminal;Blood - fresh;30;20;50;20;50;60;30;60\nab_1.jpg;ab;1;Luminal;Erosion;;;;;;;;\n"
            "cd_7.jpg;cd;7;Luminal;Normal clean mucosa;;;;;;;;\n");
        const std::vector<LabelledFrame> frames = readLabelledImages(folder.path());
        QCOMPARE(frames.size(), 2);
        QCOMPARE(frames[0].labels, QStringList({"bleeding", "erosion"}));
        QCOMPARE(frames[0].box, QRectF(30, 20, 20, 40));
        QCOMPARE(frames[1].group, "cd");
        QCOMPARE(readLabelledImages(folder.filePath("labelled_images")).back().labels, QStringList{"normal"});
    }
    void initTestCase() {
        writeBytes(m_folder.filePath("a.jpg"), "x");
        writeBytes(m_folder.filePath("sub/b, ü.jpg"), "x");
    }

    void aListReadsAlikeHoweverItWasSaved_data() {
        QTest::addColumn<QByteArray>("list");
        QTest::newRow("clean") << QByteArray(
            "path,label,split\na.jpg,normal,train\n\"sub/b, ü.jpg\",foreign_body|polyp,val\n");
        QTest::newRow("spreadsheet") << QByteArray(
            "\xef\xbb\xbfOur frames;;\r\n;;\r\nSplit; Label ;PATH\r\nTrain;Normal;a.jpg\r\n;;\r\n"
            "val;Foreign body | Polyp;sub\\b, ü.jpg");
        QTest::newRow("tabs") << QByteArray(
            "path\tlabel\tsplit\ra.jpg\tnormal\ttrain\rsub/b, ü.jpg\tforeign_body|polyp\tval\r");
    }
    void aListReadsAlikeHoweverItWasSaved() {
        QFETCH(const QByteArray, list);
        const std::vector<LabelledFrame> frames = read(list);
        QCOMPARE(frames.size(), 2);
        QCOMPARE(frames[0].labels, QStringList{"normal"});
        QCOMPARE(frames[0].split, "train");
        QCOMPARE(frames[1].labels, QStringList({"foreign_body", "polyp"}));
        QCOMPARE(frames[1].path, m_folder.filePath("sub/b, ü.jpg"));
    }

    void angiectasiaHasTwoSpellings() {
        QCOMPARE(read("path,label\na.jpg,Angiectasia|Lymphangiectasia").at(0).labels,
                 QStringList({"angioectasia", "lymphangiectasia"}));
    }

    void aFaultNamesItsLine() {
        const auto fault = [this](const QByteArray& list) { return thrownBy([&] { read(list); }); };
        VERIFY_CONTAINS(fault("path,label\na.jpg,polyp,ulcer\n"), "line 2: it has more cells");
        VERIFY_CONTAINS(fault("path,label,group\na.jpg,polyp,M\xfcller\n"), "not UTF-8");
        VERIFY_CONTAINS(fault("file,class\n"), "no header row with the columns path, label");
        VERIFY_CONTAINS(fault("path,label\n\na.jpg,\n"), "line 3: a label is empty");
        VERIFY_CONTAINS(fault("path,label\nc.jpg,polyp\n"), "line 2: there is no file");
        VERIFY_CONTAINS(fault("path,label\na.jpg,\"polyp\n"), "line 2: a quotation mark");
        VERIFY_CONTAINS(fault("path,label,group,split\na.jpg,polyp,g,train\na.jpg,polyp,g,test\n"),
                        "line 3: the group g is in two splits");
    }

    void classFoldersAreSplitByVideo() {
        const QTemporaryDir folder;
        for (int video = 0; video < 60; ++video) {
            writeBytes(folder.filePath("Normal/video%1_1.jpg").arg(video), "x");
            writeBytes(folder.filePath("Polyp/video%1_2.jpg").arg(video), "x");
        }
        std::set<std::pair<QString, QString>> groupsInSplits;
        std::set<QString> splits;
        for (const LabelledFrame& frame : readLabelledImages(folder.path())) {
            groupsInSplits.emplace(frame.group, frame.split);
            splits.insert(frame.split);
        }
        QCOMPARE(groupsInSplits.size(), 60);
        QCOMPARE(splits.size(), 3);
    }

    void whatIsWrittenReadsBack() {
        std::mt19937 random(1);
        const QString alphabet = "a,;\"\n\t =ü";
        QStringList cells;
        QByteArray list = csvLine({"n", "text"});
        for (int row = 0; row < 300; ++row) {
            QString cell;
            for (auto length = random() % 6; length > 0; --length) {
                cell += alphabet[static_cast<int>(random() % alphabet.size())];
            }
            cells.append(cell);
            list += csvLine({QString::number(row), cell});
        }
        const CsvTable table(writeBytes(m_folder.filePath("written.csv"), list), {"n", "text"});
        for (int row = 0; row < cells.size(); ++row) {
            QCOMPARE(table.rows().at(row).cells, QStringList({QString::number(row), cells[row]}));
        }
    }
};

const Registered<LabelListTest> labelListTest;

} // namespace enteron::test

#include "label_list_test.moc"
