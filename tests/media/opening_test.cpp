#include "media/fingerprint.h"
#include "media/frame_source.h"
#include "tests/support/clips.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace enteron::test {

class OpeningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void refusalsNameTheCause() {
        const QTemporaryDir folder;
        const auto refusal = [&](const QString& name) {
            return thrownBy([&] { openFrameSource(folder.filePath(name)); });
        };
        const auto refusalOf = [&](const QString& name, const QByteArray& bytes) {
            writeBytes(folder.filePath(name), bytes);
            return refusal(name);
        };
        VERIFY_CONTAINS(refusal("."), "holds no JPEG");
        VERIFY_CONTAINS(refusal("absent.mp4"), "does not exist");
        VERIFY_CONTAINS(refusalOf("empty.mp4", {}), "is empty");
        VERIFY_CONTAINS(refusalOf("notes.avi", "Dear colleague,\n"), "is not a video");
        VERIFY_CONTAINS(refusalOf("study.GVI", "x"), "Export the study as a video");
        VERIFY_CONTAINS(refusalOf("frame.png", "x"), "not an image");

        ffmpeg({"-f", "lavfi", "-i", "sine=d=1", folder.filePath("sound.mp4")});
        VERIFY_CONTAINS(refusal("sound.mp4"), "no video");
        writeNumberedClip(folder.filePath("cut.mp4"), 50, "-c:v libx264");
        cutShort(folder.filePath("cut.mp4"), 0.5);
        VERIFY_CONTAINS(refusal("cut.mp4"), "cut short");
    }

    void aPlaylistDoesNotOpenOtherFiles() {
        const QTemporaryDir folder;
        writeNumberedClip(folder.filePath("other.ts"), 10, "-c:v mpeg2video");
        for (const char* playlist : {"ffconcat version 1.0\nfile other.ts\n",
                                     "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nother.ts\n#EXT-X-ENDLIST\n"}) {
            const QString path = writeBytes(folder.filePath("list.m3u8"), playlist);
            VERIFY_CONTAINS(thrownBy([&] { openFrameSource(path); }), "is not a video");
        }
    }

    void aFolderIsReadInNaturalOrder() {
        const QTemporaryDir folder;
        const QStringList names{"v_1.png", "V_2.PNG", "v_009.bmp", "v_10.jpg", "v_11.png", "v_100.tif"};
        for (int i = 0; i < names.size(); ++i) {
            QVERIFY(numberedPicture(i).save(folder.filePath(names[i])));
        }
        writeBytes(folder.filePath("v_11.png"), "damaged");
        writeBytes(folder.filePath("Thumbs.db"), "x");
        writeBytes(folder.filePath("._v_1.png"), "x");

        const auto source = openFrameSource(folder.path());
        QCOMPARE(source->extent().frames, names.size());
        const auto reader = source->openReader();
        for (const int frame : {5, 0, 3, 1, 2}) {
            QCOMPARE(source->fileName(frame), names[frame]);
            QCOMPARE(numberIn(reader->read(frame)), frame);
        }
        VERIFY_CONTAINS(thrownBy([&] { reader->read(4); }), "v_11.png");
    }

    void aFingerprintFollowsContentAndNotPlace() {
        const QTemporaryDir folder;
        const QString one = fingerprintOf(writeBytes(folder.filePath("a/1.jpg"), "one"));
        QCOMPARE(fingerprintOf(writeBytes(folder.filePath("b/1.jpg"), "one")), one);
        QCOMPARE_NE(fingerprintOf(writeBytes(folder.filePath("c/1.jpg"), "two")), one);
        writeBytes(folder.filePath("b/notes.txt"), "x");
        QCOMPARE(fingerprintOf(folder.filePath("a")), fingerprintOf(folder.filePath("b")));
        QCOMPARE_NE(fingerprintOf(folder.filePath("a")), fingerprintOf(folder.filePath("c")));
    }
};

const Registered<OpeningTest> openingTest;

} // namespace enteron::test

#include "opening_test.moc"
