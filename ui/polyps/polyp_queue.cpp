#include "ui/polyps/polyp_queue.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QDropEvent>

namespace enteron {

PolypQueue::PolypQueue(Triage& triage) : m_triage(triage) {
    setObjectName("polypQueue");
    setAccessibleName(tr("Polyps"));
    setFixedWidth(256);
    setIconSize({48, 48});
    setDragDropMode(DropOnly);
    setDropIndicatorShown(false);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemClicked, this, [this](const QListWidgetItem* clicked) {
        if (const QString id = clicked->data(Qt::UserRole).toString(); id.isEmpty()) {
            m_triage.groupAsNew();
        } else {
            m_triage.selectPolyp(id);
        }
    });
    connect(&triage, &Triage::changed, this, &PolypQueue::showQueue);
    showQueue();
}

void PolypQueue::showQueue() {
    const std::vector<Triage::QueueEntry> entries = m_triage.queue();
    resizeList(*this, static_cast<int>(entries.size()) + 1);
    clearSelection();
    int row = 0;
    for (const auto& [polyp, assessment, attention] : entries) {
        const std::vector<PolypImage> images = m_triage.study().reading().imagesOf(polyp.id);
        const QImage thumbnail = m_triage.study().still(images.empty() ? 0 : images.front().still).thumbnail;
        QListWidgetItem& entry = *item(row++);
        entry.setData(Qt::UserRole, polyp.id);
        entry.setIcon(untintedIcon(QPixmap::fromImage(thumbnail)));
        entry.setText(
            QStringList{polyp.title(), textOf(attention), tr("Model: %1").arg(assessment.text())}.join(u'\n'));
        entry.setForeground(
            attention <= Attention::ModelDisagrees
                ? warningColour()
                : palette().color(attention == Attention::None ? QPalette::PlaceholderText : QPalette::Text));
        if (m_triage.polyp() != nullptr && m_triage.polyp()->id == polyp.id) {
            setCurrentItem(&entry, QItemSelectionModel::ClearAndSelect);
        }
    }
    QListWidgetItem& last = *item(row);
    last.setData(Qt::UserRole, QString());
    last.setIcon({});
    last.setText(tr("New polyp: press P, draw a box,\nor drag images here"));
    last.setForeground(palette().accent());
}

void PolypQueue::dragMoveEvent(QDragMoveEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void PolypQueue::dropEvent(QDropEvent* event) {
    // What is dragged is always the strip's selection.
    const QListWidgetItem* target = itemAt(event->position().toPoint());
    const QString id = target != nullptr ? target->data(Qt::UserRole).toString() : QString();
    m_triage.group(id.isEmpty() ? newId() : id);
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace enteron
