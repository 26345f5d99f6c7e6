#pragma once

#include "ui/polyps/triage.h"

#include <QListWidget>

namespace enteron {

/// The polyps, most in need of attention first, and a last row on which a drop makes a new one.
class PolypQueue : public QListWidget {
    Q_OBJECT

public:
    explicit PolypQueue(Triage& triage);

protected:
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showQueue();

    Triage& m_triage;
};

} // namespace enteron
