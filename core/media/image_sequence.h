#pragma once

#include "media/frame_source.h"

namespace enteron {

class DicomFile;

/// Frames that are each stored whole. An unreadable one keeps its number, so the others keep theirs.
class ImageSequence final : public FrameSource {
public:
    /// A file for each.
    explicit ImageSequence(const QStringList& paths);
    explicit ImageSequence(const std::shared_ptr<const DicomFile>& file);

    [[nodiscard]] Extent extent() const override { return m_extent; }
    void scan(int first, const Sink& sink, const std::stop_token& stop) override;
    [[nodiscard]] std::unique_ptr<FrameReader> openReader() const override;
    [[nodiscard]] QString fileName(int frame) const override;

private:
    QStringList m_paths;
    Extent m_extent;
    std::function<QImage(int)> m_read;
};

} // namespace enteron
