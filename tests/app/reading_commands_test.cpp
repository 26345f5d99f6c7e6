#include "tests/app/program.h"
#include "tests/support/clips.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace enteron::test {

class ReadingCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] Finished inLibrary(const QStringList& arguments, const QString& name = "library") const {
        return enteron(arguments + QStringList{"--library", m_folder.filePath(name)});
    }

    [[nodiscard]] QString exported(const QString& format, const QString& library = "library") const {
        const QString path = m_folder.filePath(library + u'.' + format);
        QTest::qCompare(inLibrary({"export", "1", "--format", format, "--out", path}, library).exitCode, 0, "export",
                        "0", __FILE__, __LINE__);
        return path;
    }

private Q_SLOTS:
    void initTestCase() {
        for (const char* library : {"library", "other"}) {
            QCOMPARE(inLibrary({"analyze", practiceVideo(), "--capture-rate", "2"}, library).exitCode, 0);
        }
    }

    void aWrongRowIsNamedAndNothingIsAdded_data() {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QString>("cause");
        QTest::newRow("past the end") << QByteArray("5,99999,ulcer,") << "frames run from 0";
        QTest::newRow("backwards") << QByteArray("9,5,ulcer,") << "comes before";
        QTest::newRow("no term") << QByteArray("5,5,ulcus,") << "\"ulcus\" is no landmark";
        QTest::newRow("half a frame") << QByteArray("5.5,6,ulcer,") << "first_frame is 5.5";
        QTest::newRow("out of order") << QByteArray("60,60,first_gastric,") << "must come before";
    }

    void aWrongRowIsNamedAndNothingIsAdded() {
        QFETCH(QByteArray, row);
        QFETCH(QString, cause);
        const Finished result =
            inLibrary({"import", "1",
                       writeBytes(m_folder.filePath("bad.csv"),
                                  "first_frame,last_frame,label,note\n1,2,polyp,\n50,50,first_duodenal,\n" + row)});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.errors, "line 4");
        VERIFY_CONTAINS(result.errors, cause);
        const QJsonDocument json = QJsonDocument::fromJson(contentsOf(exported("json")));
        QVERIFY(json["findings"].toArray().isEmpty() && json["transit"]["gastric_s"].isNull() &&
                json["transit"]["small_bowel_s"].isNull());
    }

    void importedLandmarksGiveTransitTimesAndTheCsvComesBackWhole() {
        const QString list = writeBytes(
            m_folder.filePath("list.csv"),
            "\xef\xbb\xbfMy findings\r\nFirst_Frame;Last_Frame;Label;Note\r\n\r\n120;130;Angioectasia;\"=1+1; "
            "two\r\nlines\"\r\n"
            "125;;Deep ulcer;\r\n10;10;first_gastric;\r\n50;50;first_duodenal;\r\n190;190;first_caecal;\r\n");
        QCOMPARE(inLibrary({"import", "1", list, "--reader", "Ada"}).exitCode, 0);
        VERIFY_CONTAINS(inLibrary({"import", "1", list, "--reader", "Ada"}).errors, "added: 0. Already there: 2");
        const QJsonDocument json = QJsonDocument::fromJson(contentsOf(exported("json")));
        QCOMPARE(json["transit"]["gastric_s"], 20);
        QCOMPARE(json["transit"]["small_bowel_s"], 70);
        QCOMPARE(json["status"], "DRAFT");
        QCOMPARE(json["findings"][0]["label"], "angiectasia");
        QCOMPARE(json["findings"][0]["note"], "=1+1; two\nlines");
        QCOMPARE(json["findings"][0]["location"], 0.5);

        QCOMPARE(inLibrary({"import", "1", exported("csv")}, "other").exitCode, 0);
        QCOMPARE(contentsOf(exported("csv", "other")), contentsOf(exported("csv")));
    }

    void aStudysMapHasARowForEveryFrameAndKeepsItsClusters() {
        const QString flat = m_folder.filePath("flat.csv");
        const QString deep = m_folder.filePath("deep.csv");
        QCOMPARE(inLibrary({"map", "1", "--csv", flat}).exitCode, 0);
        QCOMPARE(inLibrary({"map", "1", "--csv", deep, "--dimensions", "3"}).exitCode, 0);
        const QList<QByteArrayList> rows = rowsOf(flat);
        QCOMPARE(rows[0].join(','), "frame,x,y,cluster");
        QCOMPARE(rows.size() - 1, QJsonDocument::fromJson(contentsOf(exported("json")))["recording"]["frames"].toInt());
        QCOMPARE(rowsOf(deep)[0].join(','), "frame,x,y,z,cluster");
        QCOMPARE(rowsOf(deep).last().last(), rows.last().last());
        QCOMPARE(inLibrary({"map", "1"}, "other").output.toUtf8(), contentsOf(flat));
        QCOMPARE(inLibrary({"map", "9"}).exitCode, 1);
        QCOMPARE(inLibrary({"map"}).exitCode, 2);
    }

    void aMatrixOfThreeRowsIsMapped() {
        const auto file = [&](const QByteArray& name) {
            const QByteArray header =
                ("{'" + name + "':{'dtype':'F32','shape':[3,2],'data_offsets':[0,24]}}").replace('\'', '"');
            const std::array values{0.F, 1.F, 5.F, 5.F, 0.F, 2.F};
            return writeBytes(m_folder.filePath("f.safetensors"),
                              QByteArray(1, static_cast<char>(header.size())) + QByteArray(7, 0) + header +
                                  QByteArray(reinterpret_cast<const char*>(values.data()), sizeof values));
        };
        QCOMPARE(enteron({"map", "--features", file("features")}).output.count(u'\n'), 4);
        VERIFY_CONTAINS(enteron({"map", "--features", file("other")}).errors, "no matrix named \"features\"");
    }
};

const Registered<ReadingCommandsTest> readingCommandsTest;

} // namespace enteron::test

#include "reading_commands_test.moc"
