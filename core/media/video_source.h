#pragma once

#include "media/frame_index.h"

#include <QCoreApplication>

namespace enteron {

class VideoSource final : public FrameSource {
    Q_DECLARE_TR_FUNCTIONS(VideoSource)

public:
    /// Decodes the first picture, so that a file with none is refused here.
    VideoSource(QString path, QString indexFile);

    [[nodiscard]] Extent extent() const override;
    void scan(int first, const Sink& sink, const std::stop_token& stop) override;
    [[nodiscard]] std::unique_ptr<FrameReader> openReader() const override;
    [[nodiscard]] FrameRange pictureAt(int frame) const override { return m_index.pictureAt(frame); }
    [[nodiscard]] std::optional<int> framesPerPicture() const override;
    [[nodiscard]] std::optional<double> fileTime(int frame) const override;

private:
    QString m_path;
    QString m_indexFile;
    FrameIndex m_index;
    int m_expectedFrames = 0;
    double m_secondsPerTick = 0;
};

} // namespace enteron
