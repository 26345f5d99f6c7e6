#include "ui/common/widgets.h"

#include <QStyle>

namespace enteron {

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* wrappingLabel(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    return label;
}

void setRole(QWidget* widget, const char* role) {
    if (widget->property("role") != role) {
        widget->setProperty("role", role);
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QPushButton* buttonFor(QAction* action, const QString& text, const char* role) {
    auto* button = new QPushButton(text);
    button->setProperty("role", role);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(toolTipOf(action));
    button->setEnabled(action->isEnabled());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString toolTipOf(const QAction* action) {
    return QString("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText));
}

} // namespace enteron
