#include "analysis/polyps/polyp_model.h"
#include "exchange/bundle.h"
#include "exchange/study_export.h"
#include "tests/support/checkers.h"
#include "tests/support/prepared.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace enteron::test {

/// Opens what each format version wrote. tests/formats/README.md says how to add one.
class UpgradeTest : public QObject {
    Q_OBJECT

    static QFileInfoList fixtures(const QString& pattern) {
        return QDir(sourceFile("tests/formats")).entryInfoList({pattern});
    }

    static void verifyTheStudy(Library& library, const QString& scratch) {
        const Reading reading = library.readings().load(1);
        QCOMPARE(reading.details.patient.caption(), "Test, Jürgen · 29 Feb 1960 · TEST-001");
        QCOMPARE(reading.findings.size(), 1);
        QCOMPARE(reading.findings[0].title() + reading.findings[0].note, "Ulcer, P2Größe 5 mm");
        QCOMPARE(reading.findings[0].marks, (std::vector<Mark>{{3, {0.25, 0.25, 0.5, 0.5}}}));
        QCOMPARE(reading.frameOf(LandmarkKind::Gastric), 1);
        QCOMPARE(library.runs().track(1).framesWith(PictureStatus::Scored), 8);
        QVERIFY(library.studies().get(1).isSigned());
        exportStudy(library, 1, ExportFormat::Pdf, scratch);
        VERIFY_CONTAINS(pdfPages(scratch).join(u' '), "signed by Ann");
        exportStudy(library, 1, ExportFormat::Dicom, scratch + "-dicom");
        QCOMPARE(filesIn(scratch + "-dicom").size(), 2);
    }

private Q_SLOTS:
    void libraries() {
        QCOMPARE(fixtures("library-*").size(), QDir(shippedMigrations).entryList().size());
        for (const QFileInfo& fixture : fixtures("library-*")) {
            const QTemporaryDir folder;
            writeBytes(folder.filePath(Library::databaseName), qUncompress(contentsOf(fixture.filePath())));
            Library library(folder.path());
            verifyTheStudy(library, folder.filePath("out"));
            QCOMPARE(library.readings().load(2).polyps.at(0).sizeMm(), 4);
            QVERIFY(!library.stills().encoded(library.readings().load(2).images.at(0).still).isEmpty());
            QCOMPARE(library.edits().history(1).size(), 3);

            Library fresh(folder.filePath("fresh"));
            const QString schema = "SELECT group_concat(t.name || '.' || c.name, ' ' ORDER BY t.name, c.name) FROM "
                                   "sqlite_schema t, pragma_table_info(t.name) c";
            QCOMPARE(library.database().value(schema), fresh.database().value(schema));
        }
    }

    void bundles() {
        QVERIFY(!fixtures("bundle-*").isEmpty());
        for (const QFileInfo& fixture : fixtures("bundle-*")) {
            const QTemporaryDir folder;
            Library library(folder.path());
            importBundle(library, fixture.filePath());
            verifyTheStudy(library, folder.filePath("out"));
        }
    }

    void models() {
        QVERIFY(!fixtures("*.header").isEmpty());
        for (const QFileInfo& fixture : fixtures("*.header")) {
            const QByteArray header = qUncompress(contentsOf(fixture.filePath()));
            QByteArray bytes(8, '\0');
            qToLittleEndian<qint64>(header.size(), bytes.data());
            qint64 size = 0;
            for (const QJsonValue tensor : QJsonDocument::fromJson(header).object()) {
                size = std::max(size, tensor["data_offsets"][1].toInteger());
            }
            const QTemporaryDir folder;
            const QString file = writeBytes(folder.filePath("model"), bytes + header + QByteArray(size, '\0'));
            if (fixture.fileName().startsWith("polyp")) {
                QCOMPARE(PolypModel({file}).identity.name, "Enteron polyp 1");
            } else {
                QCOMPARE(CapsuleModel({file}).identity.classes.size(), 10);
            }
        }
    }
};

const Registered<UpgradeTest> upgradeTest;

} // namespace enteron::test

#include "upgrade_test.moc"
