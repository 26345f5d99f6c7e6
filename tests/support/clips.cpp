#include "tests/support/clips.h"

#include "media/practice_study.h"
#include "tests/support/fixtures.h"

#include <QPainter>
#include <QTemporaryDir>

namespace enteron::test {
namespace {

constexpr int side = 128;
constexpr int bits = 12;
constexpr int columns = 4;
constexpr int cell = side / columns;

const QTemporaryDir& scratch() {
    static const QTemporaryDir folder;
    return folder;
}

} // namespace

QImage numberedPicture(int number) {
    QImage picture(side, side, QImage::Format_RGB888);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const int bit = y / cell * columns + x / cell;
            // The last row is a drifting pattern, which gives the encoder motion to predict.
            const int pattern = (x + 3 * number) * 5 % 200;
            const int level = (number >> bit & 1) != 0 ? 225 : 40;
            picture.setPixel(x, y, bit < bits ? qRgb(level, level * 2 / 3, level / 2) : qRgb(pattern + 40, 90, y - 60));
        }
    }
    return picture;
}

int numberIn(const QImage& picture) {
    int number = 0;
    for (int bit = 0; bit < bits; ++bit) {
        const QPoint centre((2 * (bit % columns) + 1) * picture.width() / (2 * columns),
                            (2 * (bit / columns) + 1) * picture.height() / (2 * columns));
        number |= qRed(picture.pixel(centre)) > 128 ? 1 << bit : 0;
    }
    return number;
}

void ffmpeg(const QStringList& arguments, const QByteArray& input) {
    const Finished result = runProgram("ffmpeg", QStringList{"-v", "error", "-y"} + arguments, input);
    if (result.exitCode != 0) {
        throw std::runtime_error("ffmpeg failed: " + result.errors.toStdString());
    }
}

void writeNumberedClip(const QString& path, int frames, const QString& options, int repeats) {
    QByteArray pixels;
    for (int frame = 0; frame < frames; ++frame) {
        const QImage picture = numberedPicture(frame / repeats);
        pixels.append(QByteArrayView(picture.constBits(), picture.sizeInBytes()));
    }
    const QString input = QString("-f rawvideo -pix_fmt rgb24 -s %1x%1 -r 25 -i - ").arg(side);
    const QString format = options.contains("-pix_fmt") ? "" : " -pix_fmt yuv420p";
    ffmpeg((input + options + format).split(u' ', Qt::SkipEmptyParts) << "file:" + path, pixels);
}

QString practiceFolder() {
    const QString folder = scratch().filePath("practice");
    if (!QFile::exists(folder)) {
        writePracticeStudy(folder);
    }
    return folder;
}

QString practiceVideo() {
    const QString video = scratch().filePath("practice.mp4");
    if (!QFile::exists(video)) {
        ffmpeg({"-i", practiceFolder() + "/synthetic_%d.jpg", "-c:v", "libx264", "-preset", "veryfast", "-g", "40",
                "-crf", "18", "-pix_fmt", "yuv420p", video});
    }
    return video;
}

QString writeStillStretch(const QString& path, const QString& options, QSize spot) {
    const QImage mucosa = QImage(practiceFolder() + "/synthetic_1.jpg").convertToFormat(QImage::Format_RGB888);
    QImage spotted = mucosa.copy();
    QPainter(&spotted).fillRect(QRect(spotCorner, spot), QColor(170, 30, 30));
    QByteArray pixels;
    for (int frame = 0; frame < 60; ++frame) {
        const QImage& picture = frame / 5 == spotPicture ? spotted : mucosa;
        pixels.append(QByteArrayView(picture.constBits(), picture.sizeInBytes()));
    }
    const QString input = QString("-f rawvideo -pix_fmt rgb24 -s %1x%2 -r 25 -i - -pix_fmt yuv420p ")
                              .arg(mucosa.width())
                              .arg(mucosa.height());
    ffmpeg((input + options).split(u' ') << path, pixels);
    return path;
}

} // namespace enteron::test
