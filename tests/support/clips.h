#pragma once

#include <QImage>
#include <QStringList>

namespace enteron::test {

/// A picture whose pixels carry this number, in a way that survives lossy coding.
QImage numberedPicture(int number);
int numberIn(const QImage& picture);

/// Runs the ffmpeg program, and throws if it fails.
void ffmpeg(const QStringList& arguments, const QByteArray& input = {});

/// Frame N shows the number N / `repeats`. `options` are ffmpeg's for the output, separated by spaces.
void writeNumberedClip(const QString& path, int frames, const QString& options, int repeats = 1);

/// The practice study as a folder, and as an H.264 video. Each is made once.
QString practiceFolder();
QString practiceVideo();

constexpr int spotPicture = 7;
constexpr QPoint spotCorner(151, 133);

/// Twelve like pictures, each held five times, of which one has a red spot of this size. Returns the path.
QString writeStillStretch(const QString& path, const QString& options, QSize spot);

} // namespace enteron::test
