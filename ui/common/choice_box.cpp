#include "ui/common/choice_box.h"

#include <QAbstractItemView>
#include <QKeyEvent>

namespace enteron {

ChoiceBox::ChoiceBox(const QString& name, const QString& label) {
    setObjectName(name);
    setAccessibleName(label);
    setFocusPolicy(Qt::StrongFocus);
    setMaxVisibleItems(14);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    addItem("–", QString(""));
    connect(this, &QComboBox::activated, this, [this] { Q_EMIT chosen(currentData().toString()); });
}

void ChoiceBox::showPopup() {
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
    QComboBox::showPopup();
}

bool ChoiceBox::event(QEvent* event) {
    if (const auto* key = dynamic_cast<QKeyEvent*>(event);
        key != nullptr && event->type() == QEvent::ShortcutOverride) {
        event->setAccepted(!key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
                           key->key() != Qt::Key_Escape);
        return true;
    }
    return QComboBox::event(event);
}

void ChoiceBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace enteron
