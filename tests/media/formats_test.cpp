#include "media/dicom/dicom_file.h"
#include "media/found_recordings.h"
#include "media/still_image.h"
#include "tests/support/checkers.h"
#include "tests/support/clips.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace enteron::test {
namespace {

struct Difference {
    double mean = 0;
    int largest = 0;
};

Difference differenceOf(const QImage& first, const QImage& other) {
    const QImage second = other.convertToFormat(QImage::Format_RGB888);
    if (first.size() != second.size()) {
        return {255, 255};
    }
    Difference difference;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < 3 * first.width(); ++x) {
            const int one = std::abs(first.constScanLine(y)[x] - second.constScanLine(y)[x]);
            difference.mean += one / (3.0 * first.width() * first.height());
            difference.largest = std::max(difference.largest, one);
        }
    }
    return difference;
}

QStringList samples(const QString& folder, const QStringList& patterns) {
    QStringList paths;
    for (const QFileInfo& file : QDir(sharedFile("formats/" + folder)).entryInfoList(patterns)) {
        paths << file.filePath();
    }
    return paths;
}

std::shared_ptr<FrameSource> indexed(const QString& path) {
    std::shared_ptr<FrameSource> source = openOnlyRecording(path);
    source->index();
    return source;
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void sampleDicomGivesThePixelsAndNamesThatPydicomGives() {
        REQUIRE_SHARED_DATA();
        const QStringList files = samples("dicom", {"SC_*", "examples_*", "color-pl*", "ExplVR*", "chr*", "vl-*"});
        QCOMPARE(files.size(), 22);
        const QJsonObject reference = readDicom(m_folder.path(), files);
        for (const QString& path : files) {
            const QString name = QFileInfo(path).fileName();
            const auto source = indexed(path);
            QCOMPARE(source->extent().frames, reference[name]["NumberOfFrames"].toString("1").toInt());
            QCOMPARE(source->extent().integrity, Integrity::Whole);
            for (const int frame : {0, source->extent().frames - 1}) {
                const QImage expected(m_folder.filePath(QString("%1-%2.png").arg(name).arg(frame)));
                const int largest = differenceOf(source->openReader()->read(frame), expected).largest;
                QVERIFY2(largest <= 1, qPrintable(QString("%1 is %2 levels off").arg(name).arg(largest)));
            }
            QCOMPARE(QString(DicomFile(path).header().identity.keys.patientName).remove(QRegularExpression("=$")),
                     reference[name]["PatientName"].toString());
        }
    }

    void theOtherSampleDicomFiles() {
        REQUIRE_SHARED_DATA();
        const auto refusalOf = [](const QString& name) {
            return thrownBy([&] { findRecordings(sharedFile("formats/dicom/" + name)); });
        };
        VERIFY_CONTAINS(refusalOf("rtplan.dcm"), "no picture");
        VERIFY_CONTAINS(refusalOf("test-SR.dcm"), "no picture");
        VERIFY_CONTAINS(refusalOf("CT_small.dcm"), "not endoscopy");
        const QString video = sharedFile("formats/dicom/video-endoscopic-h264.dcm");
        QCOMPARE(indexed(video)->extent().frames, 60);
        const StudyDetails details = findRecordings(video).recordings.at(0).dicom.value_or(DicomIdentity()).details;
        QCOMPARE(details.patient, Patient({"Test, Jürgen", "TEST-001", {1960, 2, 29}}));
        QCOMPARE(details.accession, "A-17");
        QCOMPARE(details.clock.secondsAt(30), std::nullopt); // 30 frames a second is how fast it plays.
        QCOMPARE(readStill(sharedFile("formats/dicom/vl-endoscopic-jpeg.dcm")).size(), QSize(640, 479));
    }

    void sampleStillsAndVideos() {
        REQUIRE_SHARED_DATA();
        const QImage upright = readStill(sharedFile("formats/exif/Landscape_1.jpg"));
        QCOMPARE_LT(differenceOf(readStill(sharedFile("formats/exif/Landscape_6.jpg")), upright).mean, 5);
        const QStringList pngs = samples("png", {"*.png"});
        QCOMPARE(pngs.size(), 10);
        for (const QString& path : pngs) {
            const QImage expected = QImage(path).convertToFormat(QImage::Format_ARGB32);
            QVERIFY2(differenceOf(readStill(path), expected).largest <= 1, qPrintable(path));
        }
        const auto interlaced = indexed(sharedFile("formats/video/interlaced.mpeg"));
        QCOMPARE(interlaced->extent().frames, 78);
        const QSize size = interlaced->openReader()->read(77).size();
        QVERIFY(size.width() * 3 == size.height() * 4 || size.width() * 9 == size.height() * 16);
        const auto repeated = indexed(sharedFile("formats/video/repeated-with-text.mpg"));
        QCOMPARE(repeated->extent().frames, 200);
        QCOMPARE(repeated->framesPerPicture(), 5);
    }

    void everyFrameOfEverySyntaxIsTheOneNamed_data() {
        QTest::addColumn<QJsonObject>("file");
        QTest::addColumn<QString>("videoOptions");
        const auto row = [](const char* name, const QString& syntax, QJsonObject file, const QString& options = {}) {
            file["syntax"] = "1.2.840.10008.1.2" + syntax;
            QTest::newRow(name) << file << options;
        };
        row("implicit, no preamble", "", {{"bare", true}});
        row("planar", ".1", {{"PlanarConfiguration", 1}});
        row("RLE in YBR", ".5", {{"PhotometricInterpretation", "YBR_FULL"}});
        row("JPEG in fragments", ".4.50", {{"PhotometricInterpretation", "YBR_FULL_422"}, {"fragments", 3}});
        row("JPEG that says RGB", ".4.50", {});
        row("JPEG-LS", ".4.80", {});
        row("JPEG 2000 in fragments", ".4.90", {{"PhotometricInterpretation", "YBR_RCT"}, {"fragments", 2}});
        row("MPEG-2", ".4.100", {{"NumberOfFrames", 40}}, "-c:v mpeg2video -q:v 3 -bf 2 -f mpeg");
        row("H.264 in fragments", ".4.102.1", {{"NumberOfFrames", 40}, {"fragments", 5}},
            "-c:v libx264 -g 8 -pix_fmt yuv420p -f mp4");
        row("HEVC", ".4.107", {{"NumberOfFrames", 40}}, "-c:v libx265 -g 8 -pix_fmt yuv420p -f mpegts");
    }

    void everyFrameOfEverySyntaxIsTheOneNamed() {
        QFETCH(QJsonObject, file);
        QFETCH(QString, videoOptions);
        const QTemporaryDir folder;
        const QString path = folder.filePath("50% of: кадры %d");
        file["path"] = path;
        if (videoOptions.isEmpty()) {
            file["pictures"] = numberedFiles(folder.path(), 0, 40);
        } else {
            writeNumberedClip(folder.filePath("clip"), 40, videoOptions);
            file["video"] = folder.filePath("clip");
        }
        writeDicom({file});
        const auto source = indexed(path);
        QCOMPARE(source->extent().frames, 40);
        QCOMPARE(source->extent().integrity, Integrity::Whole);
        const auto reader = source->openReader();
        for (int i = 0; i < 40; ++i) {
            const int frame = i * 17 % 40;
            const QImage picture = reader->read(frame);
            QCOMPARE(numberIn(picture), frame);
            QCOMPARE_LT(differenceOf(picture, numberedPicture(frame)).mean, 5);
        }
        if (!videoOptions.endsWith("mp4")) {
            cutShort(path, 0.6);
            const Extent rest = indexed(path)->extent();
            QCOMPARE(rest.integrity, Integrity::Truncated);
            QVERIFY(rest.frames > 5 && rest.frames < 40);
        }
    }

    void namesComeInAnyCharacterSet() {
        const QList<std::pair<QJsonValue, QString>> names{
            {"ISO_IR 101", "Dvořák^Žofie"},
            {"ISO_IR 126", "Διονυσιος^Α"},
            {"ISO_IR 127", "قباني^لنزار"},
            {"GB18030", "Wang^XiaoDong=王^小东"},
            {QJsonArray{"", "ISO 2022 IR 149"}, "Hong^Gildong=洪^吉洞=홍^길동"},
            {QJsonArray{"ISO 2022 IR 13", "ISO 2022 IR 87"}, "ﾔﾏﾀﾞ^ﾀﾛｳ=山田^太郎"}};
        QJsonArray files;
        for (const auto& [set, name] : names) {
            files.append(QJsonObject{{"path", m_folder.filePath(name)},
                                     {"pictures", numberedFiles(m_folder.path(), 0, 1)},
                                     {"SpecificCharacterSet", set},
                                     {"PatientName", name}});
        }
        writeDicom(files);
        for (const auto& [set, name] : names) {
            const QString shown = DicomFile(m_folder.filePath(name)).header().identity.details.patient.name;
            QCOMPARE(shown, QString(name).replace("^", ", ").replace("=", " = "));
            QCOMPARE(dicomName(shown), name);
        }
    }

    void aDiscIsSortedByPatientInTheOrderOfAcquisition() {
        const QString disc = m_folder.filePath("disc");
        QJsonArray files;
        for (int i = 0; i < 12; ++i) {
            // Two patients with the same UIDs, as a careless anonymiser leaves them.
            files.append(
                QJsonObject{{"path", QString("%1/DATA/IM%2").arg(disc).arg(i * 5 % 12)},
                            {"pictures", numberedFiles(m_folder.path(), i, 1)},
                            {"PatientID", i < 8 ? "TEST-001" : "TEST-002"},
                            {"InstanceNumber", i + 1},
                            {"AcquisitionDateTime", QString("2026011509%1").arg(i < 4 ? i : 10 + 2 * i, 4, 10, u'0')}});
        }
        files.append(QJsonObject{
            {"path", disc + "/DATA/CT"}, {"pictures", numberedFiles(m_folder.path(), 0, 1)}, {"Modality", "CT"}});
        writeDicom(files);
        writeBytes(disc + "/DICOMDIR", QByteArray(128, '\0') + "DICM");
        numberedPicture(0).save(disc + "/logo.png");
        for (const QString& path : {disc, disc + "/DICOMDIR"}) {
            const FoundRecordings found = findRecordings(path);
            QCOMPARE(found.recordings.size(), 2);
            VERIFY_CONTAINS(found.remark, "passed over: 2");
            const auto source = openRecording(found.recordings[0].recording, {});
            QCOMPARE(source->extent().frames, 8);
            for (int frame = 0; frame < 8; ++frame) {
                QCOMPARE(source->openReader()->read(frame), numberedPicture(frame));
            }
            const CapsuleClock clock = found.recordings[0].dicom.value_or(DicomIdentity()).details.clock;
            QCOMPARE(clock.secondsAt(2), 2);
            QCOMPARE(clock.secondsAt(6), 22);
            QCOMPARE(found.recordings[1].dicom.value_or(DicomIdentity()).details.clock.captureRate, 0.5);
        }
    }

    void aFileOfGigabytesIsNotLoadedAndTheLimitsHold() {
        const auto stating = [&](const QString& name, QJsonObject attributes) {
            attributes["path"] = m_folder.filePath(name);
            attributes["pictures"] = numberedFiles(m_folder.path(), 7, 1);
            writeDicom({attributes});
            return m_folder.filePath(name);
        };
        const QString large = stating("large", {{"NumberOfFrames", 80'000}, {"FrameTime", 500}});
        QVERIFY(QFile::resize(large, QFileInfo(large).size() + qint64{79'999} * 128 * 128 * 3));
        const auto source = indexed(large);
        QCOMPARE(source->extent().frames, 80'000);
        QCOMPARE(source->openReader()->read(0), numberedPicture(7));
        QCOMPARE(source->openReader()->read(79'999).pixel(5, 5), qRgb(0, 0, 0));
        QCOMPARE(findRecordings(large).recordings.at(0).dicom.value_or(DicomIdentity()).details.clock.captureRate, 2);

        VERIFY_CONTAINS(thrownBy([&] { findRecordings(stating("long", {{"NumberOfFrames", 5'000'001}})); }),
                        "limit of 5");
        VERIFY_CONTAINS(thrownBy([&] { findRecordings(stating("wide", {{"Columns", 60'000}})); }), "limit is 8");
        for (const QString name : {"wide.png", "wide.tiff", "wide.jpg", "wide.mkv"}) {
            ffmpeg({"-f", "lavfi", "-i", "color=red:8200x16", "-frames:v", "1", m_folder.filePath(name)});
            VERIFY_CONTAINS(thrownBy([&] { findRecordings(m_folder.filePath(name)); }), "limit is 8");
        }
    }

    void coloursSurviveEveryMatrixAndRange() {
        const QString still = m_folder.filePath("flat.png");
        QImage flat(64, 64, QImage::Format_RGB888);
        flat.fill(QColor(200, 60, 40));
        flat.save(still);
        for (const QString matrix : {"bt709", "smpte170m"}) {
            for (const auto& [range, format] :
                 {std::pair("tv", "yuv420p"), std::pair("pc", "yuv420p"), std::pair("tv", "yuv420p10le")}) {
                const QString clip = m_folder.filePath(matrix + range + format + ".mp4");
                ffmpeg({"-i",
                        still,
                        "-f",
                        "lavfi",
                        "-i",
                        "sine=d=0.2",
                        "-i",
                        still,
                        "-map",
                        "0",
                        "-map",
                        "1",
                        "-map",
                        "2",
                        "-filter:v:0",
                        QString("scale=out_color_matrix=%1:out_range=%2,format=%3").arg(matrix, range, format),
                        "-c:v:0",
                        "libx264",
                        "-c:v:1",
                        "png",
                        "-disposition:v:1",
                        "attached_pic",
                        clip});
                const auto source = indexed(clip);
                QCOMPARE(source->extent().frames, 1);
                QVERIFY2(differenceOf(source->openReader()->read(0), flat).largest <= 3, qPrintable(clip));
            }
        }
    }

    void combingIsRemovedAndStillPicturesKeepTheirDetail() {
        const auto woven = [&](const QString& name, const QString& fieldOrder, const QImage& even, const QImage& odd) {
            QImage both = even.copy();
            for (int y = 1; y < both.height(); y += 2) {
                std::copy_n(odd.constScanLine(y), both.bytesPerLine(), both.scanLine(y));
            }
            both.save(m_folder.filePath(name + ".png"));
            ffmpeg({"-i", m_folder.filePath(name + ".png"), "-vf", "format=yuv422p,setfield=" + fieldOrder, "-c:v",
                    "ffv1", m_folder.filePath(name + ".mkv")});
            return indexed(m_folder.filePath(name + ".mkv"))->openReader()->read(0);
        };
        const QImage mucosa = readStill(filesBelow(practiceFolder()).at(10));
        const QImage moved = mucosa.copy(mucosa.rect().translated(24, 0));
        const QImage unflagged = woven("combed", "prog", mucosa, moved);
        QCOMPARE_LT(differenceOf(woven("top", "tff", mucosa, moved), mucosa).mean,
                    differenceOf(unflagged, mucosa).mean / 2);
        QCOMPARE_LT(differenceOf(woven("bottom", "bff", mucosa, moved), moved).mean,
                    differenceOf(unflagged, moved).mean / 2);
        QCOMPARE_LT(differenceOf(woven("still", "tff", mucosa, mucosa), woven("plain", "prog", mucosa, mucosa)).mean,
                    0.2);
    }
};

const Registered<FormatsTest> formatsTest;

} // namespace enteron::test

#include "formats_test.moc"
