#include "analysis/installed_models.h"
#include "analysis/polyps/polyp_model.h"
#include "exchange/bundle.h"
#include "exchange/signing.h"
#include "exchange/study_export.h"
#include "media/fingerprint.h"
#include "media/still_image.h"
#include "study/error.h"
#include "tests/support/prepared.h"
#include "tests/support/suite.h"

#include <QCborArray>
#include <QCborMap>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <random>

namespace enteron::test {

/// Changes valid files at random: one value of the structure, so that checksums and syntax do not stop it early, or a
/// few bytes. Each must be refused with a message and no change, or be usable. The sanitizers watch in `check-full`.
class FuzzTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::mt19937 m_random{1};

    qsizetype below(qsizetype count) { return static_cast<qsizetype>(m_random() % count); }

    QCborValue mutated(const QCborValue& value) {
        if (QCborMap map = value.toMap(); !map.isEmpty() && below(12) != 0) {
            const QCborValue key = map.keys().at(below(map.size()));
            map[key] = mutated(map.value(key));
            return map;
        }
        if (QCborArray array = value.toArray(); !array.isEmpty() && below(8) != 0) {
            const qsizetype index = below(array.size());
            array[index] = mutated(array.at(index));
            return array;
        }
        if (value.isByteArray() && below(2) == 0) {
            return mutated(value.toByteArray());
        }
        if (value.isString() && below(2) == 0) {
            const QJsonDocument inner = QJsonDocument::fromJson(value.toString().toUtf8());
            return QString(inner.isObject() ? mutatedJson(value.toString().toUtf8())
                                            : mutated(value.toString().toUtf8()));
        }
        const QCborArray others{-1,
                                0,
                                1,
                                99,
                                0.5,
                                2'147'483'647,
                                -2'147'483'648LL,
                                1LL << 62,
                                1e300,
                                "../../x",
                                "",
                                nullptr,
                                true,
                                QCborArray(),
                                QCborMap(),
                                QCborArray{value, value},
                                value.toInteger() + 1};
        return others.at(below(others.size()));
    }

    QByteArray mutated(QByteArray bytes) {
        const QByteArrayList others{
            "", ",", "\"", "\n", "-", "9999999999", "nan", "\xff\xff\xff\x7f", QByteArray(4, '\0'), bytes.left(30)};
        // Structure tends to lie at the start.
        const qsizetype place = below(std::min<qsizetype>(bytes.size(), below(2) == 0 ? 64 : bytes.size()) + 1);
        const QByteArray& other = others.at(below(others.size()));
        return below(10) == 0 ? bytes.left(place)
                              : bytes.replace(place, below(2) == 0 ? other.size() : below(4), other);
    }

    QByteArray mutatedJson(const QByteArray& json) {
        const QCborValue value = mutated(QCborValue::fromJsonValue(QJsonDocument::fromJson(json).object()));
        return value.toJsonValue().toJson(QJsonValue::JsonFormat::Compact);
    }

    /// Any other exception than an Error is a fault, and ends the test.
    static bool isRefused(const std::function<void()>& work) {
        try {
            work();
            return false;
        } catch (const Error&) {
            return true;
        }
    }

    QByteArray exported(ExportFormat format, const QString& name) {
        Library library(m_folder.filePath("source"));
        exportStudy(library, 1, format, m_folder.filePath(name));
        return contentsOf(m_folder.filePath(name));
    }

private Q_SLOTS:
    void initTestCase() {
        prepareLibrary(m_folder.filePath("source"), 2);
        Library library(m_folder.filePath("source"));
        library.readers().begin({"Ann"});
        library.setReader("Ann");
        library.edits().edit(1, [](Reading& reading) {
            reading.findings[0].marks = {{1, {0.1, 0.2, 0.3, 0.4}}};
            reading.details.clock.captureRate = 2;
            reading.setLandmark({LandmarkKind::Gastric, 3, "Ann"});
            reading.tag(FrameSet({{10, 20}}), "normal", "Ann");
        });
        library.readers().addCoverage(1, "Ann", FrameSet({{0, 49}}));
        signReport(library, 1);
    }

    void bundles() {
        const QByteArray whole = exported(ExportFormat::Bundle, "bundle");
        const QCborValue contents = QCborValue::fromCbor(whole.mid(whole.indexOf('\n') + 1));
        const QTemporaryDir around;
        Library library(around.filePath("one/two/library"));
        library.database().run("PRAGMA synchronous = OFF");
        int refused = 0;
        const int count = rounds(100, 600);
        for (int round = 0; round < count; ++round) {
            const QByteArray body = mutated(contents).toCbor();
            const QString path =
                writeBytes(m_folder.filePath("mutated"), "Enteron bundle 1 " + hashOf(body).toLatin1() + '\n' + body);
            StudyId study = 0;
            if (isRefused([&] { study = importBundle(library, path).study; })) {
                ++refused;
            } else {
                exportStudy(library, study, round % 10 == 0 ? ExportFormat::Fhir : ExportFormat::Json,
                            m_folder.filePath("out"));
                isRefused([&] { openRecording(library, library.studies().get(study).recording)->index(); });
                QCOMPARE(filesIn(around.path()), filesIn(library.folder()));
                library.deleteStudy(study);
            }
            QVERIFY(library.studies().worklist().empty());
        }
        QVERIFY(refused > count / 10 && refused < count * 9 / 10);
        QVERIFY(QFile::exists(practiceVideo()));
    }

    void annotations() {
        const QByteArrayList files{exported(ExportFormat::Csv, "csv"), exported(ExportFormat::Json, "json"),
                                   exported(ExportFormat::Coco, "coco/a.json")};
        Library library(m_folder.filePath("annotated"));
        library.database().run("PRAGMA synchronous = OFF");
        importRecordings(library, practiceVideo());
        importFindings(library, 1, m_folder.filePath("csv"));
        int refused = 0;
        const int count = rounds(90, 2100);
        for (int round = 0; round < count; ++round) {
            const QByteArray& file = files[round % 3];
            const QString path = writeBytes(m_folder.filePath(round % 3 == 0 ? "in.csv" : "in.json"),
                                            round % 3 == 0 || below(5) == 0 ? mutated(file) : mutatedJson(file));
            library.edits().edit(1, [](Reading& reading) { reading = {}; });
            const Reading before = library.readings().load(1);
            if (isRefused([&] { importFindings(library, 1, path); })) {
                ++refused;
                QCOMPARE(library.readings().load(1), before);
            } else {
                exportStudy(library, 1, round % 20 == 0 ? ExportFormat::Pdf : ExportFormat::Csv,
                            m_folder.filePath("out"));
            }
        }
        QVERIFY(refused > count / 20 && refused < count * 9 / 10);
    }

    void modelFiles() {
        Library library(m_folder.filePath("models"));
        const QImage picture = readStill(filesIn(practiceFolder()).front());
        int refused = 0;
        const int count = rounds(16, 300);
        for (int round = 0; round < count; ++round) {
            const ModelKind kind = round % 2 == 0 ? ModelKind::Capsule : ModelKind::Polyp;
            const QByteArray whole = contentsOf(modelFile({}, kind));
            const auto length = qFromLittleEndian<qint64>(whole.constData());
            QJsonObject header = QJsonDocument::fromJson(whole.mid(8, length)).object();
            QByteArray text = mutatedJson(QJsonDocument(header).toJson());
            if (below(3) != 0) { // The card is one entry among hundreds.
                header["__metadata__"] = QJsonObject{
                    {"enteron", QString(mutatedJson(header["__metadata__"][u"enteron"].toString().toUtf8()))}};
                text = QJsonDocument(header).toJson();
            }
            QByteArray start(8, '\0');
            qToLittleEndian<qint64>(text.size(), start.data());
            const QString path = writeBytes(m_folder.filePath("model"),
                                            (below(10) == 0 ? mutated(start) : start) + text + whole.mid(8 + length));
            const QString message = thrownBy([&] {
                InstalledModels(library).add(path);
                if (kind == ModelKind::Polyp) {
                    std::ignore = PolypModel({path}).score(picture, {});
                } else {
                    const CapsuleModel model({path});
                    std::ignore = model.scorer.score(
                        std::vector<std::uint8_t>(InputSize{model.scorer.card().architecture.inputSide}.bytes()));
                }
            });
            QVERIFY2(!message.contains("Exception raised from"),
                     qPrintable(message)); // LibTorch's own, with a backtrace.
            refused += message.isEmpty() ? 0 : 1;
            QDir(library.modelFolder()).removeRecursively();
        }
        QVERIFY(refused > 0 && refused < count);
    }
};

const Registered<FuzzTest> fuzzTest;

} // namespace enteron::test

#include "fuzz_test.moc"
