#pragma once

#include "media/frame_source.h"

namespace enteron {

/// Image files as frames. An unreadable file keeps its number, so the others keep theirs.
class ImageSequence final : public FrameSource {
public:
    explicit ImageSequence(QStringList paths) : m_paths(std::move(paths)) {}

    [[nodiscard]] Extent extent() const override;
    void scan(int first, const Sink& sink, const std::stop_token& stop) override;
    [[nodiscard]] std::unique_ptr<FrameReader> openReader() const override;
    [[nodiscard]] QString fileName(int frame) const override;

private:
    QStringList m_paths;
};

} // namespace enteron
