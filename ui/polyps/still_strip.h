#pragma once

#include "ui/polyps/triage.h"

#include <QListWidget>

namespace enteron {

/// All images of the examination, each with its polyp and its vote. Dragging them to the queue groups them.
class StillStrip : public QListWidget {
    Q_OBJECT

public:
    explicit StillStrip(Triage& triage);

private:
    void showImages();
    [[nodiscard]] QString captionOf(const PolypImage& image) const;

    Triage& m_triage;
    bool m_showing = false;
};

} // namespace enteron
