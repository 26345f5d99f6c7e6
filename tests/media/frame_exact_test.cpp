#include "media/frame_source.h"
#include "tests/support/clips.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <numeric>
#include <random>

namespace enteron::test {
namespace {

constexpr int frameCount = 130;

std::vector<int> ascending(int count) {
    std::vector<int> frames(count);
    std::ranges::iota(frames, 0);
    return frames;
}

/// Forwards, backwards and shuffled, one after the other.
std::vector<int> everyOrder(int count) {
    std::vector<int> frames = ascending(count);
    std::vector<int> all = frames;
    all.insert(all.end(), frames.rbegin(), frames.rend());
    std::ranges::shuffle(frames, std::mt19937(5));
    all.append_range(frames);
    return all;
}

std::vector<QImage> sequentialPictures(FrameSource& source) {
    std::vector<QImage> pictures;
    source.scan(0, [&](const ScannedFrame& frame) { pictures.push_back(frame.picture()); }, {});
    return pictures;
}

/// The first frame at which random access differs from the decode from the start.
std::optional<int> firstMisread(const FrameSource& source, const std::vector<QImage>& pictures) {
    const auto reader = source.openReader();
    for (const int frame : everyOrder(static_cast<int>(pictures.size()))) {
        if (reader->read(frame) != pictures[frame]) {
            return frame;
        }
    }
    return std::nullopt;
}

void addClips() {
    QTest::addColumn<QString>("suffix");
    QTest::addColumn<QString>("options");
    const QString h264 = "-c:v libx264 -x264-params keyint=16:bframes=3:b-adapt=0:scenecut=0:open-gop=1 ";
    const QString hevc = "-c:v libx265 -preset ultrafast -x265-params keyint=16:bframes=4:open-gop=1:log-level=none ";
    const QString mpeg2 = "-c:v mpeg2video -g 12 -bf 2 -q:v 3";
    QTest::newRow("H.264, open GOP, MP4") << "mp4" << h264 + "-movflags +faststart";
    QTest::newRow("H.264, Matroska") << "mkv" << h264;
    QTest::newRow("H.264, AVI") << "avi" << h264;
    QTest::newRow("H.264, transport stream") << "ts" << h264;
    QTest::newRow("HEVC, open GOP, MP4") << "mp4" << hevc + "-movflags +faststart";
    QTest::newRow("variable rate") << "mkv" << h264 + "-vf setpts=N*N/20+N -fps_mode passthrough";
    QTest::newRow("MPEG-2, program stream") << "mpg" << mpeg2;
    QTest::newRow("MPEG-2, transport stream") << "ts" << mpeg2;
    QTest::newRow("MPEG-4 with B-frames, AVI") << "avi" << "-c:v mpeg4 -g 15 -bf 2 -q:v 3";
    QTest::newRow("MJPEG, AVI") << "avi" << "-c:v mjpeg -color_range pc -q:v 3";
    QTest::newRow("WMV") << "wmv" << "-c:v wmv2 -g 15 -q:v 3";
}

} // namespace

class FrameExactTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString clip(const QString& suffix, const QString& options, int repeats = 1) {
        const QString path = m_folder.filePath("clip 100%d: ü." + suffix);
        writeNumberedClip(path, frameCount, options, repeats);
        return path;
    }

private Q_SLOTS:
    void readsInAnyOrder_data() {
        addClips();
        QTest::newRow("H.264 without a container") << "h264" << "-c:v libx264 -g 16";
        QTest::newRow("a sound track that runs longer") << "mkv" << "-f lavfi -i sine=d=9 -c:v libx264 -g 16";
    }
    void readsInAnyOrder() {
        QFETCH(const QString, suffix);
        QFETCH(const QString, options);
        const auto source = openFrameSource(clip(suffix, options));
        source->index();
        QCOMPARE(source->extent().frames, frameCount);
        QCOMPARE(source->extent().integrity, Integrity::Whole);
        const auto reader = source->openReader();
        for (const int frame : everyOrder(frameCount)) {
            QCOMPARE(numberIn(reader->read(frame)), frame);
        }
    }

    void opensATruncatedFileAsFarAsItGoes_data() { addClips(); }
    void opensATruncatedFileAsFarAsItGoes() {
        QFETCH(const QString, suffix);
        QFETCH(const QString, options);
        const QString path = clip(suffix, options);
        cutShort(path, 0.77);
        const auto source = openFrameSource(path);
        const std::vector<QImage> pictures = sequentialPictures(*source);
        QCOMPARE(source->extent().integrity, Integrity::Truncated);
        QVERIFY(pictures.size() > frameCount / 3 && pictures.size() < frameCount);
        QCOMPARE(numberIn(pictures[30]), 30);
        QCOMPARE(firstMisread(*source, pictures), std::nullopt);
    }

    void damageInTheMiddleIsMarkedAndStaysExact() {
        const QString path = clip("ts", "-c:v mpeg2video -g 12 -bf 2 -q:v 3");
        QByteArray bytes = contentsOf(path);
        writeBytes(path, bytes.replace(bytes.size() / 2, 3000, QByteArray(3000, '\x55')));
        const auto source = openFrameSource(path);
        const std::vector<QImage> pictures = sequentialPictures(*source);
        QCOMPARE(source->extent().integrity, Integrity::Damaged);
        QCOMPARE(numberIn(pictures.back()), frameCount - 1);
        QCOMPARE(firstMisread(*source, pictures), std::nullopt);
    }

    void frozenPicturesKeepTheirNumbers_data() {
        QTest::addColumn<QString>("suffix");
        QTest::newRow("with timestamps") << "mp4";
        QTest::newRow("without") << "h264";
    }
    void frozenPicturesKeepTheirNumbers() {
        QFETCH(const QString, suffix);
        const auto source = openFrameSource(clip(suffix, "-c:v libx264 -qp 0 -g 7", 5));
        int repeats = 0;
        source->scan(0, [&](const ScannedFrame& frame) { repeats += frame.repeatsPrevious ? 1 : 0; }, {});
        QCOMPARE(repeats, frameCount / 5 * 4);
        const auto reader = source->openReader();
        for (const int frame : everyOrder(frameCount)) {
            QCOMPARE(numberIn(reader->read(frame)), frame / 5);
        }
    }

    void timestampsMayJumpBackAndTheSizeMayChange() {
        const QByteArray first = contentsOf(clip("ts", "-c:v libx264 -g 12"));
        const QByteArray second = contentsOf(clip("ts", "-c:v libx264 -g 12 -vf reverse,scale=96:64,setsar=2/3"));
        const auto source = openFrameSource(writeBytes(m_folder.filePath("joined.ts"), first + second));
        const std::vector<QImage> pictures = sequentialPictures(*source);
        QCOMPARE(pictures.size(), 2 * frameCount);
        QCOMPARE(pictures.back().size(), QSize(96, 96));
        QCOMPARE(numberIn(pictures[frameCount + 9]), frameCount - 10);
        QCOMPARE(firstMisread(*source, pictures), std::nullopt);
    }

    void anEditListHidesFrames() {
        const QString trimmed = m_folder.filePath("trimmed.mp4");
        ffmpeg({"-ss", "0.4", "-i", "file:" + clip("mp4", "-c:v libx264 -g 50"), "-c", "copy", trimmed});
        const auto source = openFrameSource(trimmed);
        const std::vector<QImage> pictures = sequentialPictures(*source);
        QCOMPARE(numberIn(pictures.front()), 10);
        QCOMPARE(source->extent().integrity, Integrity::Whole);
        QCOMPARE(firstMisread(*source, pictures), std::nullopt);
    }

    void picturesAreTurnedUpright_data() {
        QTest::addColumn<QStringList>("turn");
        QTest::newRow("90°") << QStringList{"-display_rotation", "90"};
        QTest::newRow("180°") << QStringList{"-display_rotation", "180"};
        QTest::newRow("270°, mirrored") << QStringList{"-display_rotation", "270", "-display_hflip"};
    }
    void picturesAreTurnedUpright() {
        QFETCH(const QStringList, turn);
        const QString turned = m_folder.filePath("turned.mp4");
        const QString expected = m_folder.filePath("expected.png");
        ffmpeg(turn +
               QStringList{"-i", "file:" + clip("mp4", "-c:v libx264 -vf trim=start_frame=19"), "-c", "copy", turned});
        ffmpeg({"-i", turned, "-frames:v", "1", expected});
        const int number = numberIn(openFrameSource(turned)->openReader()->read(0));
        QCOMPARE(number, numberIn(QImage(expected)));
        QCOMPARE_NE(number, 19);
    }

    void coloursFollowTheStatedMatrixAndRange_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("BT.601") << "-c:v libx264 -colorspace smpte170m";
        QTest::newRow("BT.709") << "-c:v libx264 -colorspace bt709";
        QTest::newRow("BT.709, full range") << "-c:v libx264 -colorspace bt709 -color_range pc";
        QTest::newRow("10 bits") << "-c:v libx264 -colorspace bt709 -pix_fmt yuv420p10le";
    }
    void coloursFollowTheStatedMatrixAndRange() {
        QFETCH(const QString, options);
        const auto source = openFrameSource(clip("mp4", options + " -qp 0"));
        source->index();
        const QRgb seen = source->openReader()->read(1).pixel(16, 16);
        const QRgb drawn = numberedPicture(1).pixel(16, 16);
        for (const auto channel : std::array<int (*)(QRgb), 3>{qRed, qGreen, qBlue}) {
            QCOMPARE_LE(std::abs(channel(seen) - channel(drawn)), 3);
        }
    }

    void theIndexIsCachedAndADamagedCacheIsIgnored() {
        const QString path = clip("mp4", "-c:v libx264 -g 16");
        const QString cache = m_folder.filePath("cache/clip.index");
        openFrameSource(path, cache)->index();
        const auto cached = openFrameSource(path, cache);
        QCOMPARE(cached->extent().frames, frameCount);
        QCOMPARE(cached->fileTime(50), 2.0);
        std::vector<int> numbers;
        cached->scan(frameCount - 2, [&](const ScannedFrame& frame) { numbers.push_back(numberIn(frame.picture())); },
                     {});
        QCOMPARE(numbers, std::vector({frameCount - 2, frameCount - 1}));
        cutShort(cache, 0.5);
        QVERIFY(!openFrameSource(path, cache)->extent().isFinal());
    }

    void aReplacedFileNeverGivesAnotherPicture() {
        const auto source = openFrameSource(clip("mp4", "-c:v libx264 -g 16"));
        source->index();
        clip("mp4", "-c:v libx264 -g 16 -vf hflip");
        VERIFY_CONTAINS(thrownBy([&] { source->openReader()->read(70); }), "has changed");
    }

    void readsTheSampleVideos_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("frames");
        QTest::newRow("interlaced") << "interlaced.mpeg" << 78;
        QTest::newRow("repeated") << "repeated-with-text.mpg" << 200;
    }
    void readsTheSampleVideos() {
        REQUIRE_SHARED_DATA();
        QFETCH(const QString, name);
        QFETCH(const int, frames);
        const auto source = openFrameSource(sharedFile("formats/video/" + name));
        const std::vector<QImage> pictures = sequentialPictures(*source);
        QCOMPARE(pictures.size(), frames);
        QCOMPARE(firstMisread(*source, pictures), std::nullopt);
    }
};

const Registered<FrameExactTest> frameExactTest;

} // namespace enteron::test

#include "frame_exact_test.moc"
