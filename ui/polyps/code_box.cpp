#include "ui/polyps/code_box.h"

#include <QKeyEvent>

namespace enteron {

CodeBox::CodeBox(PolypField field) {
    setObjectName(columnOf(field));
    setAccessibleName(labelOf(field));
    setFocusPolicy(Qt::StrongFocus);
    setMaxVisibleItems(14);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    addItem("–", QString(""));
    for (const QString& code : codesOf(field)) {
        addItem(nameOf(field, code), code);
    }
    connect(this, &QComboBox::activated, this, [this] { Q_EMIT chosen(currentData().toString()); });
}

bool CodeBox::event(QEvent* event) {
    if (const auto* key = dynamic_cast<QKeyEvent*>(event);
        key != nullptr && event->type() == QEvent::ShortcutOverride) {
        event->setAccepted(!key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
                           key->key() != Qt::Key_Escape);
        return true;
    }
    return QComboBox::event(event);
}

void CodeBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace enteron
